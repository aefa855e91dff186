// What is on screen. `arcade.ts` moves between screens.
import { batch, signal, type Signal } from '@preact/signals'
import type { Levels } from '#engine/mode'
import type { Play } from '#engine/play'
import type { Reel } from '#engine/replay/reel'
import type { Theatre } from '#engine/replay/theatre'
import type { Run } from '#engine/session/run'
import type { GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { heldButtons } from '../input/held'
import type { Loaded } from './loader'
import type { Place } from './progress'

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
  /** The replay that is being raced. */
  readonly rival?: Reel
}

/** The replay on screen. `result` is there if it is one of the player's own. */
export interface Viewing extends Place, Loaded {
  readonly reel: Reel
  readonly theatre: Theatre
  readonly result?: Result
  /** Goes back to where the player was. */
  readonly back: () => void
}

export type DialogName =
  | 'about'
  | 'another'
  | 'code'
  | 'daily'
  | 'game'
  | 'help'
  | 'import'
  | 'levels'
  | 'modes'
  | 'more'
  | 'pad'
  | 'paste'
  | 'records'
  | 'restart'
  | 'settings'

export const screen = signal<'loading' | 'home' | 'game' | 'replay'>('loading')
export const viewing = signal<Viewing | undefined>(undefined)
export const sitting = signal<Sitting | undefined>(undefined)
export const dialog = signal<DialogName | undefined>(undefined)
/** The game that was last on screen, for Home to put the focus on. */
export const lastGame = signal<GameId | undefined>(undefined)

/** With neither, Home. */
export function show(next?: Sitting, replay?: Viewing): void {
  batch(() => {
    lastGame.value = (next ?? replay)?.game ?? lastGame.peek()
    sitting.value = next
    viewing.value = replay
    screen.value = next ? 'game' : replay ? 'replay' : 'home'
    dialog.value = undefined
  })
}

export function openDialog(name: DialogName): void {
  interrupt()
  dialog.value = name
}

/** The player's attention has gone elsewhere. A puzzle can wait without being told. */
export function interrupt(): void {
  // Their releases may never arrive. One that is still down comes back with its next auto-repeat.
  heldButtons.clear()
  viewing.peek()?.theatre.setPlaying(false)
  const current = sitting.peek()
  if (current?.run.realTime) current.play.pause()
  current?.play.controls.forget(performance.now())
  current?.play.flush()
}
