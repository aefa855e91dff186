import type { GameModule } from '#engine/game'
import { ReplayPlayer } from '#engine/runtime/replay-player'
import { Run } from '#engine/session/run'
import type { Refusal } from '#shared/messages/en'
import type { Result } from '#shared/stored/results'
import { uniqueId } from '#shared/unique-id'
import { fail, goHome, leave, stay, travel } from '../state/arcade'
import { hostOf } from '../state/host'
import { journey } from '../state/journey'
import { loadFor } from '../state/loader'
import { notify } from '../state/notices'
import { settings, blobs } from '../state/profile'
import { modeOf, type ModeRef } from '../state/progress'
import { dialog, openDialog, show, sitting, viewing } from '../state/screen'
import { RACE } from '../state/slots'
import { keepRival, replayKey } from './shelf'
import { loadReplay, type LoadedReplay } from './threading'

function wayBack(): () => void {
  const [from, inRecords] = [sitting.peek(), dialog.peek() === 'records']
  async function back(): Promise<void> {
    if (from) await travel(from.game, () => from.run, from.ending.peek())
    else goHome()
    if (inRecords) openDialog('records')
  }
  return viewing.peek()?.back ?? ((): void => void back())
}

async function threadOrStay(bytes: Uint8Array | undefined, isWanted: () => boolean): Promise<LoadedReplay | Refusal> {
  const loadedReplay = await loadReplay(bytes, isWanted)
  if (typeof loadedReplay === 'function' && isWanted()) stay()
  return loadedReplay
}

/** Resolves with why it cannot be watched, if so. */
export function watch(bytes: Uint8Array | undefined, result?: Result): Promise<Refusal | undefined> {
  return journey(async (isWanted) => {
    const loadedReplay = await threadOrStay(bytes, isWanted)
    if (typeof loadedReplay === 'function') return loadedReplay
    const { game, timeline } = loadedReplay
    const loaded = await loadFor(game, timeline.runAt(0).state)
    if (!isWanted()) return undefined
    const back = wayBack()
    leave()
    const replayPlayer = new ReplayPlayer({
      ...loaded,
      timeline,
      settings,
      host: hostOf(game),
      onError: (error) => fail(game, error),
    })
    show(undefined, { ...loadedReplay, ...loaded, result, replayPlayer, back })
    return undefined
  })
}

function report(refusal: Refusal | undefined): void {
  if (refusal)
    notify('error', 'file', (messages) => messages.files.cannotOpen(messages.replays.theReplay, refusal(messages)))
}

export const watchResult = async (result: Result): Promise<void> =>
  report(await watch(await blobs.read(replayKey(result)), result))

export const canRace = (ref: ModeRef & { readonly gameModule: GameModule }): boolean =>
  (modeOf(ref).race ?? ref.gameModule.ghostOf) !== undefined

export function race(loadedReplay: LoadedReplay): Promise<void> {
  keepRival(loadedReplay)
  return travel(loadedReplay.game, ({ rules }) => {
    const own = { id: uniqueId(), rules: rules.version, seedChosen: true, slot: RACE, day: undefined }
    return new Run(rules, { ...loadedReplay.timeline.replay.header, ...own })
  })
}

export const raceResult = (result: Result): Promise<void> =>
  journey(async (isWanted) => {
    const loadedReplay = await threadOrStay(await blobs.read(replayKey(result)), isWanted)
    if (typeof loadedReplay === 'function') report(loadedReplay)
    else if (isWanted()) await race(loadedReplay)
  })
