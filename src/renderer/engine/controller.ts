import type { ReadonlySignal } from '@preact/signals'
import type { ComponentChildren } from 'preact'
import type { IconName } from '#widgets/icon'
import type { Host } from './host'
import type { Controls } from './input/controls'
import type { InputSource, SendInput } from './input/source'
import type { Gesture, Stroke } from './input/stroke'
import type { Numbers } from './mode'
import type { HistoryAction } from './rules/rules'
import type { Run } from './session/run'
import type { Phase } from './session/session'

/** The context gives a controller the run to read, the ways to send it inputs, and the shell's services. */
export interface ControllerContext<State = unknown, GameEvent = unknown> {
  readonly run: Pick<Run<State>, 'state' | 'time' | 'header' | 'values' | 'playerCount' | 'assists' | 'noteAssist'>
  readonly phase: ReadonlySignal<Phase>
  readonly host: Host
  /** `input` and `controls` belong to the first player, who has the pointer and the menus. */
  readonly input: SendInput
  readonly controls: Controls
  inputFor(player: number): SendInput
  controlsOf(player: number): Controls
  /** Returns one player's own preferences for this game. A guest has the defaults. */
  preferences(player: number): Numbers
  /** Shows and sounds an event that is the controller's own, and no part of the run. */
  present(event: GameEvent): void
  /** Asks for a frame, after a change to what the view shows. */
  wake(): void
  /** Leaves the game with a message, for an error that nothing is waiting to catch. */
  fail(error: unknown): void
}

/** A tool is a button in the More dialog. Its name is an action of the controller, the view or the rules. */
export interface Tool {
  readonly name: string
  readonly icon: IconName
}

export interface NextStep {
  readonly label: string
  readonly run: () => void
}

/** A controller does what happens in live play alone. A replay never constructs one. */
export interface GameController<GameEvent = unknown> {
  /** These are the game's own sources of inputs, such as a bot. */
  readonly sources?: readonly InputSource[]
  /** The controller answers these actions in place of the rules. The shell has buttons for `hint` and `make`. */
  readonly actions?: Readonly<Record<string, ((player: number) => void) | undefined>>
  /** Returns `false` to keep a person's button press from the rules. */
  allows?(action: string, player: number): boolean
  /** Returns whether Undo, Redo or Restart is possible, while the controller has a history of its own. */
  can?(action: HistoryAction): boolean | undefined
  /** Returns whether an action that is a switch is on, for its button. It returns nothing for any other action. */
  isOn?(action: string, player: number): boolean | undefined
  /** Begins the gesture of a finger or the mouse that has gone down. Of two players, each has half of the screen. */
  gesture(stroke: Stroke, player: number): Gesture
  /** Handles pasted text, and returns whether it has taken it. */
  paste?(text: string): boolean
  /** This hears each event, before the view. */
  react?(event: GameEvent): void
  enter?(phase: Phase): void
  /** Returns the tools that are of use just now. */
  tools?(): readonly Tool[] | Promise<readonly Tool[]>
  /** Returns the prompts and buttons to show over the playfield. */
  overlay?(): ComponentChildren
  /** Returns what the start screen shows above its Start button. */
  readyNote?(): ComponentChildren
  /** Returns what the result screen should offer first, if that is not the usual next level. */
  nextStep?(): NextStep | undefined
  /** Returns what the result screen shows under its figures. */
  resultNote?(): ComponentChildren
  /** Returns the picture that a wordless mode shows for a win, in place of the result screen. */
  reward?(): ComponentChildren
  close?(): void
}
