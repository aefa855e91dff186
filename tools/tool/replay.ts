import type { Rules, RulesFor } from '#engine/rules/rules'
import { parseReplay } from '#engine/runtime/parse-replay'
import { runToEnd } from '#engine/runtime/replay-timeline'
import { isGameId, type GameId } from '#shared/games'
import { en } from '#shared/messages/en'
import type { RunHeader } from '#shared/stored/run'
import { readBytes, UsageError } from './input'

const loadRules = async (game: GameId): Promise<RulesFor> =>
  ((await import(`../../src/renderer/games/${game}/rules/index.ts`)) as { rulesFor: RulesFor }).rulesFor

/** Returns the rules that a run's header names. */
export async function rulesOf({ game, mode, rules }: Pick<RunHeader, 'game' | 'mode' | 'rules'>): Promise<Rules> {
  const found = isGameId(game) ? (await loadRules(game))(mode, rules) : undefined
  if (!found) throw new Error(`There is no version ${rules} of ${game} ${mode}`)
  return found
}

export async function replay(file: string): Promise<string[]> {
  const played = await parseReplay(readBytes(file), loadRules, (timeline) => {
    const { game, mode, level } = timeline.replay.header
    const { outcome = 'playing', values } = runToEnd(timeline.verify())
    return { game, mode, outcome, values: { level: level?.number, ...values } }
  })
  if (typeof played === 'function') throw new UsageError(en.files.cannotOpen(file, played(en)))
  return [JSON.stringify(played)]
}
