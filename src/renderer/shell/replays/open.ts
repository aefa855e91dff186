import type { GameKit } from '#engine/game'
import { formatClock } from '#engine/locale'
import { Drift, Reel } from '#engine/replay/reel'
import { Theatre } from '#engine/replay/theatre'
import { isGameId, modesOf } from '#shared/games'
import type { Messages } from '#shared/messages/en'
import { readReplay, writeReplay } from '#shared/stored/replay'
import type { Result } from '#shared/stored/results'
import { uniqueId } from '#shared/unique-id'
import { Run } from '#engine/session/run'
import { gameOf } from '../../games'
import { fail, openRun, showReplay } from '../state/arcade'
import { hostOf } from '../state/host'
import { loadGame } from '../state/loader'
import { tell } from '../state/notices'
import { settings, shelf } from '../state/profile'
import { raceOf, type Place } from '../state/progress'
import { PRACTICE, RACE } from '../state/runs'
import { replayKey } from './shelf'

export { keepReplay } from './shelf'

type Refusal = (words: Messages) => string
type Threaded = Place & { readonly reel: Reel }

/** The page gets a turn this often while a long replay is played through. */
const SLICE_MS = 12

async function verified(kit: GameKit, place: Place, reel: Reel): Promise<Reel> {
  const race = raceOf(place)
  const work = reel.verify({
    isNotable: kit.isNotable,
    trace: (run) => [race ? (run.values[race.by] ?? 0) : 0, kit.ghostOf?.(run.state) ?? 0],
  })
  for (let since = performance.now(); !work.next().done;) {
    if (performance.now() - since < SLICE_MS) continue
    await new Promise((resolve) => setTimeout(resolve))
    since = performance.now()
  }
  return reel
}

async function thread(bytes: Uint8Array | undefined): Promise<Threaded | Refusal> {
  const replay = bytes ? readReplay(bytes) : 'missing'
  if (typeof replay === 'string')
    return ({ files, replays }) => (replay === 'too-large' ? replays.tooLarge : files.problems[replay])
  const { game, mode } = replay.header
  const kit = isGameId(game) && modesOf(game).includes(mode) ? await gameOf(game).load() : undefined
  if (!kit || !isGameId(game) || replay.header.rules > kit.rules.version) return ({ files }) => files.problems.newer
  try {
    return { game, mode, reel: await verified(kit, { game, mode }, new Reel(kit.rules, replay)) }
  } catch (error) {
    return ({ files, replays }) =>
      error instanceof Drift ? replays.drift(formatClock(error.time)) : files.problems.damaged
  }
}

/** Resolves with why it cannot be watched, if so. */
export async function watch(bytes: Uint8Array | undefined, result?: Result): Promise<Refusal | undefined> {
  const threaded = await thread(bytes)
  if (typeof threaded === 'function') return threaded
  const { game, reel } = threaded
  const loaded = await loadGame(game)
  showReplay(() => ({
    ...threaded,
    ...loaded,
    result,
    theatre: new Theatre({ ...loaded, reel, settings, host: hostOf(game), onError: (error) => fail(game, error) }),
  }))
  return undefined
}

function report(refusal: Refusal | undefined): void {
  if (refusal) tell('error', 'file', (words) => words.files.cannotOpen(words.replays.theReplay, refusal(words)))
}

export const watchResult = async (result: Result): Promise<void> =>
  report(await watch(await shelf.read(replayKey(result)), result))

export function takeOver({ game, reel }: Threaded, position: number): Promise<void> {
  return openRun(game, () => {
    const run = reel.runAt(position, { ...reel.replay.header, id: uniqueId(), slot: PRACTICE, day: undefined })
    run.noteAssist(PRACTICE)
    return run
  })
}

/** It is kept, so that the race can be continued after a restart. */
const rivalKey = ({ game, mode }: Place): string => `replays/rival-${game}-${mode}.qreplay`

export function race(threaded: Threaded): Promise<void> {
  const { game, reel } = threaded
  shelf.write(rivalKey(threaded), writeReplay(reel.replay))
  return openRun(
    game,
    ({ kit }) =>
      new Run(kit.rules, {
        ...reel.replay.header,
        id: uniqueId(),
        rules: kit.rules.version,
        seedChosen: true,
        slot: RACE,
        day: undefined,
      }),
  )
}

export async function raceResult(result: Result): Promise<void> {
  const threaded = await thread(await shelf.read(replayKey(result)))
  return typeof threaded === 'function' ? report(threaded) : race(threaded)
}

export async function rivalIn(place: Place): Promise<Reel | undefined> {
  const threaded = await thread(await shelf.read(rivalKey(place)))
  return typeof threaded === 'function' ? undefined : threaded.reel
}
