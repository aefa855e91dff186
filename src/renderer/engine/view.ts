import type { ReadonlySignal } from '@preact/signals'
import type { ComponentChildren } from 'preact'
import type { Gesture, Stroke } from './input/stroke'
import type { Numbers } from './mode'
import type { Values } from './rules/rules'
import type { Run } from './session/run'
import type { Phase } from './session/session'
import type { GameScene, SceneContext } from './stage/scene'

/** A view gets this in live play and in a replay alike. Nothing in it can change the run or the player's data. */
export interface ViewContext<State = unknown> {
  readonly run: Pick<Run<State>, 'state' | 'time' | 'header'>
  readonly phase: ReadonlySignal<Phase>
  /** The HUD's values are set anew whenever the state changes, so a component follows the state by reading them. */
  readonly values: ReadonlySignal<Values>
  /** These are the values of the record that stood when the run came on screen. */
  readonly best: Values | undefined
  /** Returns a player's preferences for this game, by default the first's. A component that calls it follows them. */
  preferences(player?: number): Numbers
  /** Returns what a player of a run for two is called. */
  playerName(player: number): string
  /** In a race, this returns the raced replay's `ghostOf` at this moment, and whether it has further to go. */
  ghost(): { readonly place: number; readonly moving: boolean } | undefined
  /** Asks for a frame, after a change that is the view's own. */
  wake(this: void): void
  /** Asks for a new scene. */
  rebuild(): void
}

/** A view draws and describes one run. It outlives its scenes, which are built again at each change of size. */
export interface View<State = unknown, GameEvent = unknown> {
  scene(context: SceneContext<State>): GameScene<State, GameEvent>
  /** This hears each event, after the scene. */
  react?(event: GameEvent): void
  /** This is called at each frame in which play time has passed. */
  frame?(): void
  /** These actions change only what is shown or read out, and the rules never hear them. */
  readonly actions?: Readonly<Record<string, (() => void) | undefined>>
  /** Begins a gesture that only moves the picture. In live play, the controller decides whether to use it. */
  gesture?(stroke: Stroke): Gesture
  /** The mouse's wheel has turned, by 1 if away from the player. */
  wheel?(steps: 1 | -1): void
  /** Returns whether the playfield is shown a quarter turn round, which swaps its width and its height. */
  isSideways?(): boolean
  /** Returns a line to show beside the playfield, in a run that is no level. */
  note?(): string
  /** Returns a still picture that fills the window behind the playfield. It is no part of the canvas, so it costs no frame time. */
  scenery?(): ComponentChildren
  /** Returns the text that belongs on the playfield itself. */
  overlay?(): ComponentChildren
  /** Returns what the result screen adds to its figures. */
  report?(): ComponentChildren
  close?(): void
}
