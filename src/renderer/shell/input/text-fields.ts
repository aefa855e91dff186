import type { UndoHistory } from '#engine/host'
import type { App } from '../app/create-app'

/** Only the deprecated `execCommand` reaches a text field's own history. */
const FIELD_HISTORY: UndoHistory = {
  undo: () => document.execCommand('undo'),
  redo: () => document.execCommand('redo'),
}

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=range])')

/** Points Undo and Redo at a text field for as long as it has the focus. */
export function followTextFields({ input }: App): void {
  // A field stays the active element while the window is in the background, and then Undo is still meant for it.
  const check = (): void =>
    void (input.fieldHistory.value = isTextField(document.activeElement) ? FIELD_HISTORY : undefined)
  for (const type of ['focusin', 'focusout']) addEventListener(type, () => queueMicrotask(check))
}
