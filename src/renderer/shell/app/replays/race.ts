// A race is a run with a replay's own setup, seed and rules, which is played against that replay.
import type { GameModule } from '#engine/game'
import { Run } from '#engine/session/run'
import { keyOf, RACE_SLOT } from '#engine/storage/run-keys'
import type { Result } from '#shared/stored/results'
import { uniqueId } from '#shared/unique-id'
import type { App } from '../create-app'
import type { ModeRef } from '../runs/modes'
import { replayKey } from './replay-keys'
import type { LoadedReplay } from './replays'
import { reportBadReplay } from './watch'

export function canRace({ mode, players, gameModule }: ModeRef & { readonly gameModule: GameModule }): boolean {
  const { races, ghostOf } = gameModule.probes
  return !players && (races?.[mode] ?? ghostOf) !== undefined
}

export function raceReplay(app: App, replay: LoadedReplay): Promise<void> {
  const { timeline } = replay
  return app.navigator.showRun(replay.game, async () => {
    const replays = await app.loader.replays()
    replays.keepRaced(replay)
    const header = {
      ...timeline.replay.header,
      id: uniqueId(),
      seedChosen: true,
      slot: RACE_SLOT,
      day: undefined,
      copy: undefined,
    }
    // An unfinished race cannot go on, because its replay has just been replaced.
    app.profile.savedRuns.remove(keyOf(header))
    return new Run(timeline.rules, header)
  })
}

export function raceResult(app: App, result: Result, owner = app.profile): Promise<void> {
  return app.screens.transition(async (isWanted) => {
    const replays = await app.loader.replays()
    const replay = await replays.load(await owner.blobs.read(replayKey(result)), isWanted)
    if (!isWanted()) return
    if (typeof replay !== 'function') return raceReplay(app, replay)
    app.navigator.leaveStoppedScreen()
    reportBadReplay(app, replay)
  })
}
