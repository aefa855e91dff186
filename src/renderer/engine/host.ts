import type { ComponentChildren } from 'preact'
import type { Messages } from '#shared/messages/en'
import type { Players } from '#shared/stored/players'
import type { Result } from '#shared/stored/results'
import type { Numbers } from './mode'
import type { BlobStore } from './storage/blob-store'

/** A press names a key or a pad's button by its position. */
export interface Press {
  readonly button: string
  readonly time: number
  /** This marks the auto-repeat of a button that has been down for a while. */
  readonly repeat?: boolean
  /** A pad's button has the pad's index here. */
  readonly pad?: number
}

/** A capture hears buttons before anything else does. `press` returns whether it has taken the button. */
export interface ButtonCapture<Pressed = Press> {
  press(press: Pressed): boolean
  release?(press: Press): void
}

export interface GameDialog {
  readonly title: () => string
  readonly class?: string
  readonly body: () => ComponentChildren
}

/** `undo` is missing while there is nothing to undo, and `redo` while there is nothing to redo. */
export interface UndoHistory {
  readonly undo?: () => void
  readonly redo?: () => void
}

/** The host is what the shell does for one game. A component that reads from it follows changes. */
export interface Host {
  readonly blobs: BlobStore
  /** Returns whether the profile that `blobs` belongs to is still the active one. */
  isCurrent(): boolean
  preferences(): Numbers
  setPreferences(changes: Numbers): void
  /** Raises one of the game's milestones to `value`, unless it is there already. */
  reachMilestone(name: string, value: number): void
  milestones(): Numbers
  /** Returns every result of a mode, under any version of its rules, the earliest first. */
  results(mode: string): readonly Result[]
  /** Returns the best result on a level, by the level's id. */
  bestOnLevel(mode: string, id: string): Result | undefined
  /** Opens a run. With a `setup`, the run is always new. The mode remembers `options`, unless `once` is set. */
  openRun(request: {
    readonly mode: string
    /** The run gets the newest version of the rules, unless this names another. */
    readonly rules?: number
    readonly set?: string
    readonly level?: number
    readonly setup?: unknown
    readonly options?: Numbers
    readonly once?: boolean
    readonly seed?: string
    /** A run for two names its players. */
    readonly players?: Players
  }): Promise<void>
  pickLevel(mode: string, set?: string, rules?: number): void
  openDialog(dialog: GameDialog): void
  /** Closes the dialog, and ends any pause. */
  returnToPlay(): void
  runCommand(command: 'file.open' | 'file.paste'): void
  notify(kind: 'error' | 'news', text: (messages: Messages) => string): void
  /** `saveFile` and `copy` both show the player a notice of how it went. */
  saveFile(suggestedName: string, text: string): void
  copy(text: string): void
  /** Returns the name of the first key or pad button for an action, on the device in use. */
  buttonFor(action: string): string | undefined
  /** Points Undo and Redo at a dialog's own history, until the returned function is called. */
  offerHistory(history: UndoHistory): () => void
  /** Passes each press to `capture` first, with the game's action for it, until the returned function is called. */
  captureButtons(capture: ButtonCapture<Press & { readonly action?: string }>): () => void
}
