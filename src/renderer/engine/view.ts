import type { ReadonlySignal } from '@preact/signals'
import type { ComponentChildren } from 'preact'

import type { IconName } from '#widgets/icon'
import type { FrameLoop } from './runtime/frame-loop'
import type { Host } from './host'
import type { Controls } from './input/controls'
import type { Gesture, Stroke } from './input/stroke'
import type { Values } from './rules/rules'
import type { Run } from './session/run'
import type { Phase } from './session/session'
import type { GameScene, SceneContext } from './stage/scene'

/** What a game's view is given: the run to read, and the player's own ways of acting on it. */
export interface ViewContext<State = unknown> {
  readonly run: Pick<Run<State>, 'state' | 'time' | 'header' | 'assists' | 'noteAssist'>
  /** It is not in a replay, where a view must only show, and start or store nothing. */
  readonly live: boolean
  readonly phase: ReadonlySignal<Phase>
  /** The HUD's values. It is set anew whenever the state changes. */
  readonly values: ReadonlySignal<Values>
  /** The values of the record that stood when the run came on screen. */
  readonly best: Values | undefined
  readonly controls: Controls
  readonly host: Host
  /** Returns whether the input counted. */
  input(now: number, action: string, args?: readonly number[]): boolean
  /** In a race: the rival's `ghostOf` at this moment, and whether it has further to go. */
  ghost(): { readonly place: number; readonly moving: boolean } | undefined
  /** Asks for a frame, after a change that is the view's own. */
  wake(): void
  /** Asks for a new scene. */
  rebuild(): void
  /** Leaves the game with a message, for an error that nothing is waiting to catch. */
  fail(error: unknown): void
}

/** What the shell needs to show a run, played or watched. */
export interface RunDisplay extends Pick<ViewContext, 'live' | 'phase' | 'values'> {
  readonly view: View
  readonly frames: FrameLoop
  /** Draws at once, for when the canvas has been wiped. */
  redraw(): void
}

/** An entry in the More dialog. Its name is one of the view's actions, or else one of the rules'. */
export interface Tool {
  readonly name: string
  readonly icon: IconName
}

export interface Offer {
  readonly label: string
  readonly run: () => void
}

/** A game's face for one run. It outlives its scenes, which are built again at each change of size. */
export interface View<State = unknown, GameEvent = unknown> {
  scene(context: SceneContext<State>): GameScene<State, GameEvent>
  /** A finger or the mouse has gone down. */
  gesture(stroke: Stroke): Gesture
  /** The mouse's wheel has turned, away from the player for 1. */
  wheel?(steps: 1 | -1): void
  /** Returns whether it has taken the text. */
  paste?(text: string): boolean
  /** Hears each event, after the scene. */
  react?(event: GameEvent): void
  /** Returns `false` to keep one of the player's inputs from the rules. */
  allows?(action: string): boolean
  enter?(phase: Phase): void
  /** Comes at each frame of a real-time run in play. */
  tick?(now: number): void
  /** The actions that it answers itself, and the rules never hear. The shell has buttons for `hint` and `make`. */
  readonly actions?: Readonly<Record<string, (() => void) | undefined>>
  /** Those that are of use just now. */
  tools?(): readonly Tool[] | Promise<readonly Tool[]>
  /** A line beside the playfield, for a run that is no level. */
  note?(): string
  /** Text that belongs on the playfield itself. */
  overlay?(): ComponentChildren
  /** The next thing to do after a result, if it is not the usual one. */
  offer?(): Offer | undefined
  /** More for the result screen. */
  report?(): ComponentChildren
  close?(): void
}
