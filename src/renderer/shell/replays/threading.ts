import { parseReplay } from '#engine/runtime/parse-replay'
import type { ReplayTimeline } from '#engine/runtime/replay-timeline'
import type { Refusal } from '#shared/messages/en'
import { gameOf } from '../../games'
import { modeOf, type ModeRef } from '../state/progress'

export type LoadedReplay = ModeRef & { readonly timeline: ReplayTimeline }

/** The page gets a turn this often while a long replay is played through. */
const SLICE_MS = 30

/** Makes a replay's file ready to watch or race. It stops short once it is no longer wanted. */
export async function loadReplay(
  bytes: Uint8Array | undefined,
  isWanted: () => boolean,
): Promise<LoadedReplay | Refusal> {
  if (!bytes) return ({ files }) => files.problems.missing
  return parseReplay(
    bytes,
    async (game) => (await gameOf(game).load()).rules,
    async (timeline, game) => {
      const ref = { game, mode: timeline.replay.header.mode }
      const [{ race }, { isNotable, ghostOf }] = [modeOf(ref), await gameOf(game).load()]
      const work = timeline.verify({
        isNotable,
        trace: (run) => [race ? (run.values[race.by] ?? 0) : 0, ghostOf?.(run.state) ?? 0],
      })
      for (let since = performance.now(); isWanted() && !work.next().done;) {
        if (performance.now() - since < SLICE_MS) continue
        await new Promise((resolve) => setTimeout(resolve))
        since = performance.now()
      }
      return { ...ref, timeline }
    },
  )
}
