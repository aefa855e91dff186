import type { GameModule } from '#engine/game'
import { parseReplay } from '#engine/runtime/parse-replay'
import { ReplayPlayer, type ReplayPlayerOptions } from '#engine/runtime/replay-player'
import { replayOf, type ReplayTimeline } from '#engine/runtime/replay-timeline'
import type { Run } from '#engine/session/run'
import type { Refusal } from '#shared/messages/en'
import { writeReplay } from '#shared/stored/replay'
import type { Result } from '#shared/stored/results'
import type { App } from './create-app'
import { modeOf, type ModeRef } from './modes'
import { pruneReplays } from './prune-replays'
import { racedReplayKey, replayKey } from './replay-keys'

/** The page gets a turn this often while a long replay is played through. */
const SLICE_MS = 30

export type LoadedReplay = ModeRef & { readonly timeline: ReplayTimeline }

export const canRace = (screen: ModeRef & { readonly gameModule: GameModule }): boolean =>
  (modeOf(screen).race ?? screen.gameModule.ghostOf) !== undefined

type Parts = Pick<App, 'profile' | 'loader'>

/** Stores, prunes and loads replays. The loader fetches this file, so Home is up without the code that reads them. */
export class Replays {
  readonly #app: Parts
  /** This spares playing a raced replay through again at each retry. */
  #latestRaced?: LoadedReplay

  constructor(app: Parts) {
    this.#app = app
  }

  keep(result: Result, run: Run): void {
    this.#app.profile.blobs.write(replayKey(result), writeReplay(replayOf(run)))
    void pruneReplays(this.#app.profile)
  }

  /** Makes a replay's file ready to watch or race. It stops short once it is no longer wanted. */
  async load(bytes: Uint8Array | undefined, isWanted: () => boolean): Promise<LoadedReplay | Refusal> {
    if (!bytes) return ({ files }) => files.problems.missing
    const { loader } = this.#app
    return parseReplay(
      bytes,
      async (game) => (await loader.gameModule(game)).rulesFor,
      async (timeline, game) => {
        const modeRef = { game, mode: timeline.replay.header.mode }
        const [{ race }, { isNotable, ghostOf }] = [modeOf(modeRef), await loader.gameModule(game)]
        const work = timeline.verify({
          isNotable,
          trace: (run) => [race ? (run.values[race.by] ?? 0) : 0, ghostOf?.(run.state) ?? 0],
        })
        for (let since = performance.now(); isWanted() && !work.next().done;) {
          if (performance.now() - since < SLICE_MS) continue
          await new Promise((resolve) => setTimeout(resolve))
          since = performance.now()
        }
        return { ...modeRef, timeline }
      },
    )
  }

  createPlayer(options: ReplayPlayerOptions): ReplayPlayer {
    return new ReplayPlayer(options)
  }

  /** The raced replay is stored, so that the race can be continued after a restart. */
  keepRaced({ game, mode, timeline }: LoadedReplay): void {
    this.#latestRaced = { game, mode, timeline }
    this.#app.profile.blobs.write(racedReplayKey({ game, mode }), writeReplay(timeline.replay))
  }

  async racedIn(modeRef: ModeRef, isWanted: () => boolean): Promise<ReplayTimeline | undefined> {
    const key = racedReplayKey(modeRef)
    if (this.#latestRaced && racedReplayKey(this.#latestRaced) === key) return this.#latestRaced.timeline
    const loaded = await this.load(await this.#app.profile.blobs.read(key), isWanted)
    if (typeof loaded === 'function' || !isWanted()) return undefined
    this.#latestRaced = loaded
    return loaded.timeline
  }
}
