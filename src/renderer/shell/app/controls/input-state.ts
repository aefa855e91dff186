import { signal } from '@preact/signals'
import type { ButtonCapture, Press, UndoHistory } from '#engine/host'
import { messages } from '#engine/locale'
import { HeldButtons } from './held-buttons'
import { ResultGuard } from './result-guard'

export type Device = 'keys' | 'pad' | 'touch'

/** Holds what the page's listeners know about the keyboard, the pads and the focus. */
export class InputState {
  /** Prompts speak of the device that was last used. A mouse counts with the keys beside it. */
  readonly device = signal<Device>('keys')
  readonly held = new HeldButtons()
  /** This is set while the player chooses a binding, tries their handling or paints a level. */
  readonly capture = signal<ButtonCapture | undefined>(undefined)
  /** While this is set, it hears each control that goes down on a pad, and pads press no buttons. */
  readonly padCapture = signal<((pad: string, control: string) => void) | undefined>(undefined)
  readonly padNames = signal<readonly string[]>([])
  /** This maps a key's position to what is printed on it, as far as that is known. */
  readonly keyLegends = signal<ReadonlyMap<string, string>>(new Map())
  /** Undo and Redo go to the focused text field, and else to the open dialog, before they go to the game. */
  readonly fieldHistory = signal<UndoHistory | undefined>(undefined)
  readonly dialogHistory = signal<UndoHistory | undefined>(undefined)
  readonly resultGuard = new ResultGuard()
  readonly #listeners = new Set<(press: Press) => void>()

  /** The listener hears each press of a key or a pad before it is acted on, until the returned function is called. */
  onPress(listener: (press: Press) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  reportPress(press: Press): void {
    for (const listener of this.#listeners) listener(press)
  }

  /** Returns a button's name as it is printed on the player's own keyboard, or on a pad. */
  buttonName(button: string): string {
    const names: Readonly<Record<string, string>> = messages().keys
    const [, kind, index, way = ''] = /^Pad(Button|Axis|Hat)(\d+)(.*)$/.exec(button) ?? []
    if (kind === 'Button' || kind === 'Axis' || kind === 'Hat')
      return `${messages().padControls[kind]} ${Number(index) + 1} ${names[`Arrow${way}`] ?? way}`.trim()
    const legend = this.keyLegends.value.get(button)
    if (legend) return legend.toUpperCase().length === 1 ? legend.toUpperCase() : legend
    const plain = button
      .replace(/^(Key|Digit|Pad)/, '')
      .replace('Numpad', 'Num ')
      .replace('Control', 'Ctrl')
      .replace('Escape', 'Esc')
    return names[button] ?? names[`Arrow${plain}`] ?? plain.replace(/(Shift|Ctrl)Left/, '$1')
  }
}
