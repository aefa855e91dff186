import { admit } from '#engine/replay/admit'
import type { Reel } from '#engine/replay/reel'
import type { Refusal } from '#shared/messages/en'
import { gameOf } from '../../games'
import { modeOf, type Place } from '../state/progress'

export type Threaded = Place & { readonly reel: Reel }

/** The page gets a turn this often while a long replay is played through. */
const SLICE_MS = 30

/** Makes a replay's file ready to watch or race. It stops short once it is no longer wanted. */
export async function thread(bytes: Uint8Array | undefined, isWanted: () => boolean): Promise<Threaded | Refusal> {
  if (!bytes) return ({ files }) => files.problems.missing
  return admit(
    bytes,
    async (game) => (await gameOf(game).load()).rules,
    async (reel, game) => {
      const place = { game, mode: reel.replay.header.mode }
      const [{ race }, { isNotable, ghostOf }] = [modeOf(place), await gameOf(game).load()]
      const work = reel.verify({
        isNotable,
        trace: (run) => [race ? (run.values[race.by] ?? 0) : 0, ghostOf?.(run.state) ?? 0],
      })
      for (let since = performance.now(); isWanted() && !work.next().done;) {
        if (performance.now() - since < SLICE_MS) continue
        await new Promise((resolve) => setTimeout(resolve))
        since = performance.now()
      }
      return { ...place, reel }
    },
  )
}
