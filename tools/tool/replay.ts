import { admit } from '#engine/replay/admit'
import { finishNow } from '#engine/replay/reel'
import type { Rules } from '#engine/rules/rules'
import type { GameId } from '#shared/games'
import { en } from '#shared/messages/en'
import { readBytes, UsageError } from './input'

export const rulesOf = async (game: GameId): Promise<Rules> =>
  ((await import(`../../src/renderer/games/${game}/rules/index.ts`)) as { rules: Rules }).rules

export async function replay(file: string): Promise<string[]> {
  const played = await admit(readBytes(file), rulesOf, (reel) => {
    const { game, mode, level } = reel.replay.header
    const { outcome = 'playing', values } = finishNow(reel.verify())
    return { game, mode, outcome, values: { level: level?.number, ...values } }
  })
  if (typeof played === 'function') throw new UsageError(en.files.cannotOpen(file, played(en)))
  return [JSON.stringify(played)]
}
