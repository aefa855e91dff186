import { parseReplay } from '#engine/runtime/parse-replay'
import { runToEnd } from '#engine/runtime/replay-timeline'
import type { Rules } from '#engine/rules/rules'
import type { GameId } from '#shared/games'
import { en } from '#shared/messages/en'
import { readBytes, UsageError } from './input'

export const rulesOf = async (game: GameId): Promise<Rules> =>
  ((await import(`../../src/renderer/games/${game}/rules/index.ts`)) as { rules: Rules }).rules

export async function replay(file: string): Promise<string[]> {
  const played = await parseReplay(readBytes(file), rulesOf, (timeline) => {
    const { game, mode, level } = timeline.replay.header
    const { outcome = 'playing', values } = runToEnd(timeline.verify())
    return { game, mode, outcome, values: { level: level?.number, ...values } }
  })
  if (typeof played === 'function') throw new UsageError(en.files.cannotOpen(file, played(en)))
  return [JSON.stringify(played)]
}
