import type { ComponentChildren } from 'preact'
import type { Messages } from '#shared/messages/en'
import type { Result } from '#shared/stored/results'
import type { Numbers } from './mode'
import type { BlobStore } from './storage/blob-store'

/** A key or a pad's button, by its position. */
export interface Press {
  readonly button: string
  readonly time: number
  /** It has been down for a while, and this is its auto-repeat. */
  readonly repeat?: boolean
}

/** With the game's action that its button is bound to. */
export interface BorrowedPress extends Press {
  readonly action?: string
}

export interface GameDialog {
  readonly title: () => string
  readonly class?: string
  readonly body: () => ComponentChildren
}

/** A step is missing while there is nothing to undo, or to redo. */
export interface UndoHistory {
  readonly undo?: () => void
  readonly redo?: () => void
}

/** What the shell does for one game. A component that reads from here follows changes. */
export interface Host {
  readonly blobs: BlobStore
  preferences(): Numbers
  prefer(changes: Numbers): void
  best(mode: string, table: string): Result | undefined
  /** Goes into a run. Given a `setup`, it is a new run on just that. `options` become the mode's own, unless `once`. */
  play(request: {
    readonly mode: string
    readonly set?: string
    readonly level?: number
    readonly setup?: unknown
    readonly options?: Numbers
    readonly once?: boolean
    readonly seed?: string
  }): Promise<void>
  pickLevel(mode: string, set?: string): void
  /** Opens a dialog, or with none closes the one that is open. */
  show(dialog?: GameDialog): void
  run(command: 'file.open' | 'file.paste'): void
  notify(kind: 'error' | 'news', text: (messages: Messages) => string): void
  /** Both of these tell the player how it went. */
  saveFile(suggestedName: string, text: string): void
  copy(text: string): void
  /** The name of the first key or pad button for an action, on the device in use. */
  buttonFor(action: string): string | undefined
  /** Points Undo and Redo at a dialog's own history, until the returned function is called. */
  offerHistory(history: UndoHistory): () => void
  /** Hears every button first, until the returned function is called. `press` returns whether it took the button. */
  borrowButtons(borrower: { press(press: BorrowedPress): boolean; release?(press: BorrowedPress): void }): () => void
}
