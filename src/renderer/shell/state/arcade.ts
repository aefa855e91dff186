import { batch, signal, type Signal } from '@preact/signals'
import { localised } from '#engine/locale'
import type { Levels } from '#engine/mode'
import { Play } from '#engine/play'
import type { Reel } from '#engine/replay/reel'
import type { Theatre } from '#engine/replay/theatre'
import type { Outcome } from '#engine/rules/rules'
import { Run } from '#engine/session/run'
import { platform } from '#platform/index'
import { detailsOf, reasonOf } from '#shared/errors'
import { GAMES, type GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { uniqueId } from '#shared/unique-id'
import { gameOf } from '../../games'
import { rumble } from '../input/rumble'
import { hostOf } from './host'
import { loadGame, type Loaded } from './loader'
import { tell } from './notices'
import { records, savedRuns, settings } from './profile'
import { bestAt, tableOf, type Place } from './progress'
import { findRun, giveUpOn, keyOf, levelsOf, newRun, PRACTICE, RACE, sameAgain, type Wish } from './runs'

export interface Ending {
  readonly result: Result
  /** The record as it stood before this result. */
  readonly previousBest?: Result
}

/** The game on screen. */
export interface Sitting extends Place, Loaded {
  readonly play: Play
  readonly run: Run
  readonly levels?: Levels
  readonly ending: Signal<Ending | undefined>
  readonly rival: Signal<Reel | undefined>
}

/** The replay on screen. `result` is there if it is one of the player's own. */
export interface Viewing extends Place, Loaded {
  readonly reel: Reel
  readonly theatre: Theatre
  readonly result?: Result
}

export type DialogName =
  | 'settings'
  | 'help'
  | 'about'
  | 'levels'
  | 'game'
  | 'paste'
  | 'modes'
  | 'more'
  | 'restart'
  | 'import'
  | 'records'
  | 'daily'

export const screen = signal<'loading' | 'home' | 'game' | 'replay'>('loading')
export const viewing = signal<Viewing | undefined>(undefined)
export const sitting = signal<Sitting | undefined>(undefined)
export const dialog = signal<DialogName | undefined>(undefined)
/** The game that was last on screen, for Home to put the focus on. */
export const lastGame = signal<GameId | undefined>(undefined)

/** A continued run that fails this soon would fail every time. */
const DOOMED_WITHIN_MS = 3000

/** Counts the moves between screens, so that a slow one gives way to a later one. */
let journeys = 0

/** Leaves the screen for the run that `find` gives. */
async function travel(game: GameId, find: (loaded: Loaded) => Run | Promise<Run>): Promise<void> {
  const journey = ++journeys
  try {
    const loaded = await loadGame(game)
    if (journey !== journeys) return
    const run = await find(loaded)
    const { mode, level } = run.header
    const found = level && (await levelsOf(loaded.kit, { game, mode, set: level.set }))
    // A friend's replay may be of a collection that is not here, or that has changed.
    const levels = found && level.number <= found.count ? found : undefined
    if (journey === journeys) sit(game, loaded, run, levels)
  } catch (error) {
    if (journey === journeys) fail(game, error)
  }
}

export const openGame = (wish: Wish): Promise<void> =>
  travel(wish.game, ({ kit }) => {
    leave({ forAnotherLevel: (wish.level ?? wish.set) !== undefined })
    return findRun(kit, wish)
  })

/** Goes into a run that is made some other way, such as from a replay. One that was in play counts itself back in. */
export async function openRun(game: GameId, make: (loaded: Loaded) => Run): Promise<void> {
  await travel(game, (loaded) => {
    leave()
    return make(loaded)
  })
  sitting.peek()?.play.session.resume(performance.now())
}

export async function tryAgain({ game, run, play }: Sitting, earlierBy: number): Promise<void> {
  await openRun(game, ({ kit }) => {
    const header = { ...run.header, id: uniqueId(), slot: PRACTICE, day: undefined }
    const again = Run.restore(kit.rules, { ...play.savedAt(Math.max(0, run.time - earlierBy)), header })
    again.noteAssist(PRACTICE)
    return again
  })
}

export function showReplay(open: () => Viewing): void {
  journeys++
  leave()
  show(undefined, open())
}

/** Drops the run on screen for a new one of the same kind. */
export async function startOver(keepBoard = true): Promise<void> {
  const old = sitting.peek()
  if (!old) return
  const { level, seed, seedChosen } = old.run.header
  await travel(old.game, ({ kit }) => {
    leave()
    savedRuns.remove(keyOf(old.run.header))
    // On the start screen, a change of options is what asks for another run.
    const pinned = seedChosen && old.play.phase.peek() !== 'ready'
    const same = keepBoard && (pinned || level || old.run.header.given || !old.run.realTime)
    return same
      ? sameAgain(old.run)
      : newRun(kit, { game: old.game, mode: old.mode, seed: keepBoard && seedChosen ? seed : undefined })
  })
}

/** A fresh puzzle, from the mode's options. */
export const anotherRun = (): Promise<void> => startOver(false)

/** One press from a result to play: it skips the start screen. */
export async function playAgain(): Promise<void> {
  await startOver()
  sitting.peek()?.play.session.start(performance.now())
}

export function goHome(): void {
  journeys++
  leave()
  ;(sitting.peek() ?? viewing.peek())?.stage.show(undefined)
  show(undefined)
}

export function openDialog(name: DialogName): void {
  interrupt()
  dialog.value = name
}

/** The player's attention has gone elsewhere. A puzzle can wait without being told. */
export function interrupt(): void {
  viewing.peek()?.theatre.setPlaying(false)
  const current = sitting.peek()
  if (current?.run.realTime) current.play.pause()
  current?.play.controls.forget(performance.now())
  current?.play.flush()
}

function show(next: Sitting | undefined, replay?: Viewing): void {
  batch(() => {
    lastGame.value = (next ?? replay)?.game ?? lastGame.peek()
    sitting.value = next
    viewing.value = replay
    screen.value = next ? 'game' : replay ? 'replay' : 'home'
    dialog.value = undefined
  })
}

function leave({ forAnotherLevel = false } = {}): void {
  viewing.peek()?.theatre.close()
  const current = sitting.peek()
  if (!current) return
  current.play.close()
  // A level that was only looked at is not one to come back to.
  if (forAnotherLevel && current.run.log.length === 0) savedRuns.remove(keyOf(current.run.header))
}

function sit(game: GameId, loaded: Loaded, run: Run, levels: Levels | undefined): void {
  const place = { game, mode: run.header.mode }
  const key = keyOf(run.header)
  const ending = signal<Ending | undefined>(undefined)
  const continuedAt = run.log.length > 0 || run.time > 0 ? run.time : -Infinity
  const rival = signal<Reel | undefined>(undefined)
  if (run.header.slot === RACE) void loaded.replays.rivalIn(place).then((reel) => (rival.value = reel))
  const play = new Play({
    ...loaded,
    rival,
    run,
    settings,
    actions: gameOf(game).actions,
    host: hostOf(game),
    best: bestAt(place, tableOf(place, run.header))?.values,
    rumble,
    save: (saved) => savedRuns.save(key, saved),
    onEnd(outcome) {
      const ended = finish(place, run, outcome)
      loaded.replays.keepReplay(ended.result, run)
      ending.value = ended
    },
    onError(error) {
      fail(game, error)
      if (run.time - continuedAt < DOOMED_WITHIN_MS) giveUpOn(game, key)
    },
  })
  show({ ...place, ...loaded, run, levels, play, ending, rival })
}

function finish(place: Place, run: Run, outcome: Outcome): Ending {
  const { header, log, values } = run
  const table = tableOf(place, header)
  const previousBest = bestAt(place, table)
  // A puzzle can be won, undone and won again, so the run's id alone is not enough.
  const result = {
    id: `${header.id}-${log.length}`,
    ...place,
    table,
    set: header.given ? 'given' : header.level?.set,
    level: header.level?.number,
    day: header.day,
    outcome,
    values,
    assists: [...run.assists],
    endedAt: Date.now(),
  }
  records.add([result])
  savedRuns.remove(keyOf(header))
  return { result, previousBest }
}

export function fail(game: GameId, error: unknown): void {
  platform.log(detailsOf(error))
  goHome()
  tell('error', 'game failed', (words) => words.notices.gameFailed(localised(GAMES[game].title), reasonOf(error)))
}
