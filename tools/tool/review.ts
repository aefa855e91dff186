import { writeFileSync } from 'node:fs'
import { betterRun } from '#engine/review/better-run'
import type { Judge } from '#engine/review/judge'
import type { Presenter } from '#engine/review/presenter'
import { Recording } from '#engine/review/recording'
import type { Moment, Review } from '#engine/review/review'
import { reviewRun } from '#engine/review/review-run'
import { sentenceOf, verdictOf } from '#engine/review/sentences'
import { openReplay, type ReplayFault } from '#engine/runtime/parse-replay'
import { refusalOf } from '#engine/runtime/replay-refusal'
import { DesyncError, replayOf } from '#engine/runtime/replay-timeline'
import type { Run } from '#engine/session/run'
import type { GameId } from '#shared/games'
import { en } from '#shared/messages/en'
import { inputsOf } from '#shared/stored/input-columns'
import { writeReplay } from '#shared/stored/replay'
import { pathOf, readBytes, reasonOfFileError, UsageError } from './input'
import { loadRules } from './replay'

export const loadJudge = async (game: GameId): Promise<Judge> =>
  ((await import(`../../src/renderer/games/${game}/review/judge.ts`)) as { judge: Judge }).judge

export const loadPresenter = async (game: GameId): Promise<Presenter> =>
  ((await import(`../../src/renderer/games/${game}/review/index.ts`)) as { presenter: Presenter }).presenter

/** Follows the costliest moment whose line can be played on to safety or the win. A run with no such moment stays as it is. */
function chooseBetterRun(judge: Judge, recording: Recording, { mistakes, rescue }: Review): Run {
  const moments = [...mistakes, ...(typeof rescue === 'object' ? [rescue] : [])]
  for (const moment of moments) {
    const run = betterRun(judge, recording, moment)
    if (!run) continue
    if (moment !== moments[0])
      console.error(
        `The better line leaves the run at ${moment.from.time} ms, and not at the costliest moment, from which no way to the end was found.`,
      )
    return run
  }
  console.error('No better line was found, so the replay is written as it was played.')
  return recording.ended
}

function save(file: string, run: Run): void {
  try {
    writeFileSync(file, writeReplay(replayOf(run)))
  } catch (error) {
    throw new UsageError(`Cannot write ${file}: ${reasonOfFileError(error)}.`)
  }
}

export async function review(
  file: string,
  options: { readonly better?: string; readonly player?: string },
): Promise<string[]> {
  const refuse = (fault: ReplayFault): UsageError => new UsageError(en.files.cannotOpen(file, refusalOf(fault)(en)))
  const opened = await openReplay(readBytes(file), loadRules)
  if ('problem' in opened) throw refuse(opened)
  const { game, replay, rules } = opened
  const { player = '1' } = options
  if (player !== '1' && !(player === '2' && replay.header.players))
    throw new UsageError('--player must be 1, or 2 in a run for two.')

  const [judge, presenter] = await Promise.all([loadJudge(game), loadPresenter(game)])
  const recording = new Recording(rules, { ...replay, log: inputsOf(replay.log) }, Number(player))
  let found: Review
  try {
    found = reviewRun(judge, recording)
  } catch (error) {
    throw error instanceof DesyncError ? refuse({ problem: 'desync', time: error.time }) : error
  }
  if (options.better !== undefined) save(pathOf(options.better), chooseBetterRun(judge, recording, found))

  const printed = (moment: Moment): object => ({
    time: moment.time,
    kind: moment.type === 'rescue' ? 'rescue' : moment.kind,
    text: sentenceOf(presenter, moment),
    serious: moment.type === 'mistake' ? moment.serious : undefined,
  })
  const { mistakes, best, rescue, unknown } = found
  return [
    JSON.stringify({
      game,
      moments: mistakes.map(printed),
      verdict: verdictOf(found),
      best: best ? printed(best) : null,
      rescue: typeof rescue === 'object' ? printed(rescue) : (rescue ?? null),
      unknown,
    }),
  ]
}
