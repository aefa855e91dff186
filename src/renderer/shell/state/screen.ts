// What is on screen. `arcade.ts` moves between screens.
import { batch, signal, type Signal } from '@preact/signals'
import type { Levels } from '#engine/mode'
import type { LiveRun } from '#engine/runtime/live-run'
import type { ReplayTimeline } from '#engine/runtime/replay-timeline'
import type { ReplayPlayer } from '#engine/runtime/replay-player'
import type { Run } from '#engine/session/run'
import type { GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { heldButtons } from '../input/held'
import type { Loaded } from './loader'
import type { ModeRef } from './progress'

export interface Ending {
  readonly result: Result
  /** The record as it stood before this result. */
  readonly previousBest?: Result
}

/** The game on screen. */
export interface GameScreenState extends ModeRef, Loaded {
  readonly play: LiveRun
  readonly run: Run
  readonly levels?: Levels
  readonly ending: Signal<Ending | undefined>
  /** The replay that is being raced. */
  readonly rival?: ReplayTimeline
}

/** The replay on screen. `result` is there if it is one of the player's own. */
export interface ReplayScreenState extends ModeRef, Loaded {
  readonly timeline: ReplayTimeline
  readonly replayPlayer: ReplayPlayer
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
export const viewing = signal<ReplayScreenState | undefined>(undefined)
export const sitting = signal<GameScreenState | undefined>(undefined)
export const dialog = signal<DialogName | undefined>(undefined)
/** The game that was last on screen, for Home to put the focus on. */
export const lastGame = signal<GameId | undefined>(undefined)

/** With neither, Home. */
export function show(next?: GameScreenState, replay?: ReplayScreenState): void {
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
  viewing.peek()?.replayPlayer.setPlaying(false)
  const current = sitting.peek()
  if (current?.run.realTime) current.play.pause()
  current?.play.controls.forget(performance.now())
  current?.play.flush()
}
