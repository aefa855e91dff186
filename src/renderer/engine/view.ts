import type { ReadonlySignal } from '@preact/signals'
import type { ComponentChildren } from 'preact'
import type { Controls } from './input/controls'
import type { Gesture, Stroke } from './input/stroke'
import type { Values } from './rules/rules'
import type { Phase } from './session/session'
import type { GameScene, SceneContext } from './stage/scene'

/** What a game's view is given: the run to read, and the player's own ways of acting on it. */
export interface Seat<State = unknown> {
  readonly run: { readonly state: Readonly<State>; readonly time: number }
  readonly phase: ReadonlySignal<Phase>
  /** The HUD's values. It is set anew whenever the state changes. */
  readonly values: ReadonlySignal<Values>
  readonly controls: Controls
  /** Returns whether the input counted. */
  input(now: number, action: string, amounts?: readonly number[]): boolean
}

/** A game's face for one run. It outlives its scenes, which are built again at each change of size. */
export interface View<State = unknown, Event = unknown> {
  scene(context: SceneContext<State>): GameScene<State, Event>
  /** A finger or the mouse has gone down. */
  gesture(stroke: Stroke): Gesture
  /** Hears each event, after the scene. */
  react?(event: Event): void
  /** The actions that it answers itself, and the rules never hear. */
  readonly actions?: Readonly<Record<string, () => void>>
  /** Text that belongs on the playfield itself. */
  overlay?(): ComponentChildren
}
