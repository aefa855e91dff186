// What stands in front of the game and has a history of its own to undo.
import { signal } from '@preact/signals'
import type { UndoHistory } from '#engine/host'

export const dialogHistory = signal<UndoHistory | undefined>(undefined)
export const textFieldFocused = signal(false)

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=range])')

export function followTextFields(): void {
  const check = (): void => void (textFieldFocused.value = isTextField(document.activeElement))
  // A field stays the active element while the window is in the background, and then Undo is still meant for it.
  for (const type of ['focusin', 'focusout']) addEventListener(type, () => queueMicrotask(check))
}
