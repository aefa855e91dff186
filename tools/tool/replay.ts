import { formatClock } from '#engine/locale'
import { Drift, finishNow, Reel } from '#engine/replay/reel'
import type { Rules } from '#engine/rules/rules'
import { isGameId, modesOf, type GameId } from '#shared/games'
import { en } from '#shared/messages/en'
import { readReplay } from '#shared/stored/replay'
import { readBytes, UsageError } from './input'

export const rulesOf = async (game: GameId): Promise<Rules> =>
  ((await import(`../../src/renderer/games/${game}/rules/index.ts`)) as { rules: Rules }).rules

export async function replay(file: string): Promise<string[]> {
  const refusal = (reason: string): UsageError => new UsageError(en.files.cannotOpen(file, reason))
  const read = readReplay(readBytes(file))
  if (typeof read === 'string')
    throw refusal(
      read === 'too-large'
        ? en.replays.tooLarge
        : read === 'newer'
          ? en.files.problems.newer
          : 'It is not a replay, or it is damaged or cut short.',
    )
  const { game, mode, level } = read.header
  const rules = isGameId(game) && modesOf(game).includes(mode) ? await rulesOf(game) : undefined
  if (!rules || read.header.rules > rules.version) throw refusal(en.files.problems.newer)
  try {
    const { outcome = 'playing', values } = finishNow(new Reel(rules, read).verify())
    return [JSON.stringify({ game, mode, outcome, values: { level: level?.number, ...values } })]
  } catch (error) {
    throw refusal(error instanceof Drift ? en.replays.drift(formatClock(error.time)) : en.files.problems.damaged)
  }
}
