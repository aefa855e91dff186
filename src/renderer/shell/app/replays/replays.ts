import { ReplayPlayer, type ReplayPlayerOptions } from '#engine/runtime/replay-player'
import { refusalOf } from '#engine/runtime/replay-refusal'
import { replayOf, ReplayTimeline } from '#engine/runtime/replay-timeline'
import type { Run } from '#engine/session/run'
import type { Profile } from '#engine/storage/profile'
import { reasonOf } from '#shared/errors'
import type { Refusal } from '#shared/messages/en'
import { writeReplay } from '#shared/stored/replay'
import type { Result } from '#shared/stored/results'
import type { App } from '../create-app'
import type { ModeRef } from '../runs/modes'
import { pruneReplays } from './prune-replays'
import { checkInWorker } from './replay-checker'
import { racedReplayKey, replayKey } from './replay-keys'

/** The file is kept beside the timeline, so that saving it again costs nothing. */
export type LoadedReplay = ModeRef & { readonly timeline: ReplayTimeline; readonly bytes: Uint8Array }

type Parts = Pick<App, 'profile' | 'loader'>

/** Stores, prunes and loads replays. The loader fetches this file, so Home is up without the code that reads them. */
export class Replays {
  readonly #app: Parts
  /** This spares playing a raced replay through again at each retry. */
  readonly #latestRaced = new WeakMap<Profile, LoadedReplay>()

  constructor(app: Parts) {
    this.#app = app
  }

  keep(result: Result, run: Run, profiles: Iterable<Profile>): void {
    const bytes = writeReplay(replayOf(run))
    for (const profile of profiles) {
      profile.blobs.write(replayKey(result), bytes)
      void pruneReplays(profile)
    }
  }

  /** Makes a replay's file ready to watch or race. If it stops being wanted, the answer may never come. */
  async load(bytes: Uint8Array | undefined, isWanted: () => boolean): Promise<LoadedReplay | Refusal> {
    if (!bytes) return ({ files }) => files.problems.missing
    try {
      const checked = await checkInWorker(bytes, isWanted)
      if ('problem' in checked) return refusalOf(checked)
      const { game, replay, index } = checked
      const { mode, rules: version, players } = replay.header
      const { rulesFor } = await this.#app.loader.gameModule(game)
      return {
        game,
        mode,
        players,
        bytes,
        timeline: new ReplayTimeline(rulesFor(mode, version, players)!, replay, index),
      }
    } catch (error) {
      return () => reasonOf(error)
    }
  }

  createPlayer(options: ReplayPlayerOptions): ReplayPlayer {
    return new ReplayPlayer(options)
  }

  /** The raced replay is stored, so that the race can be continued after a restart. */
  keepRaced({ game, mode, timeline, bytes }: LoadedReplay): void {
    this.#latestRaced.set(this.#app.profile, { game, mode, timeline, bytes })
    this.#app.profile.blobs.write(racedReplayKey({ game, mode }), bytes)
  }

  async racedIn(modeRef: ModeRef, isWanted: () => boolean): Promise<ReplayTimeline | undefined> {
    const key = racedReplayKey(modeRef)
    const { profile } = this.#app
    const latest = this.#latestRaced.get(profile)
    if (latest && racedReplayKey(latest) === key) return latest.timeline
    const loaded = await this.load(await profile.blobs.read(key), isWanted)
    if (typeof loaded === 'function' || !isWanted()) return undefined
    this.#latestRaced.set(profile, loaded)
    return loaded.timeline
  }
}
