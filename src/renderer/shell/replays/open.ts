import type { GameKit } from '#engine/game'
import { Theatre } from '#engine/replay/theatre'
import { Run } from '#engine/session/run'
import type { Refusal } from '#shared/messages/en'
import type { Result } from '#shared/stored/results'
import { uniqueId } from '#shared/unique-id'
import { fail, goHome, leave, stay, travel } from '../state/arcade'
import { hostOf } from '../state/host'
import { journey } from '../state/journey'
import { loadFor } from '../state/loader'
import { tell } from '../state/notices'
import { settings, shelf } from '../state/profile'
import { modeOf, type Place } from '../state/progress'
import { dialog, openDialog, show, sitting, viewing } from '../state/screen'
import { RACE } from '../state/slots'
import { keepRival, replayKey } from './shelf'
import { thread, type Threaded } from './threading'

function wayBack(): () => void {
  const [from, inRecords] = [sitting.peek(), dialog.peek() === 'records']
  async function back(): Promise<void> {
    if (from) await travel(from.game, () => from.run, from.ending.peek())
    else goHome()
    if (inRecords) openDialog('records')
  }
  return viewing.peek()?.back ?? ((): void => void back())
}

async function threadOrStay(bytes: Uint8Array | undefined, isWanted: () => boolean): Promise<Threaded | Refusal> {
  const threaded = await thread(bytes, isWanted)
  if (typeof threaded === 'function' && isWanted()) stay()
  return threaded
}

/** Resolves with why it cannot be watched, if so. */
export function watch(bytes: Uint8Array | undefined, result?: Result): Promise<Refusal | undefined> {
  return journey(async (isWanted) => {
    const threaded = await threadOrStay(bytes, isWanted)
    if (typeof threaded === 'function') return threaded
    const { game, reel } = threaded
    const loaded = await loadFor(game, reel.runAt(0).state)
    if (!isWanted()) return undefined
    const back = wayBack()
    leave()
    const theatre = new Theatre({
      ...loaded,
      reel,
      settings,
      host: hostOf(game),
      onError: (error) => fail(game, error),
    })
    show(undefined, { ...threaded, ...loaded, result, theatre, back })
    return undefined
  })
}

function report(refusal: Refusal | undefined): void {
  if (refusal) tell('error', 'file', (words) => words.files.cannotOpen(words.replays.theReplay, refusal(words)))
}

export const watchResult = async (result: Result): Promise<void> =>
  report(await watch(await shelf.read(replayKey(result)), result))

export const canRace = (place: Place & { readonly kit: GameKit }): boolean =>
  (modeOf(place).race ?? place.kit.ghostOf) !== undefined

export function race(threaded: Threaded): Promise<void> {
  keepRival(threaded)
  return travel(threaded.game, ({ rules }) => {
    const own = { id: uniqueId(), rules: rules.version, seedChosen: true, slot: RACE, day: undefined }
    return new Run(rules, { ...threaded.reel.replay.header, ...own })
  })
}

export const raceResult = (result: Result): Promise<void> =>
  journey(async (isWanted) => {
    const threaded = await threadOrStay(await shelf.read(replayKey(result)), isWanted)
    if (typeof threaded === 'function') report(threaded)
    else if (isWanted()) await race(threaded)
  })
