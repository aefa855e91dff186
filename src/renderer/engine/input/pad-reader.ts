import type { PadLayout } from '#shared/stored/settings'
import { DiagonalGuard } from './diagonal-guard'
import { PAD_BUTTONS, type PadState } from './pad'
import { PadControls } from './pad-controls'
import { stickDirections } from './stick'

export interface PadOptions {
  /** The layout maps this pad's controls to buttons, as the player set it up. */
  readonly layout?: PadLayout
  /** If this is set, the stick may point two ways at once. */
  readonly diagonals?: boolean
  /** These directions answer only to a straight press. */
  readonly straightOnly?: readonly string[]
}

/**
 * A reader turns one pad's controls into the buttons that bindings name. The left stick and the first hat count as the
 * d-pad.
 */
export class PadReader {
  readonly #controls = new PadControls()
  readonly #guard = new DiagonalGuard()
  /** `newControls` has reported these controls, so they press nothing until they have been let go. */
  #reported: ReadonlySet<string> = new Set()
  #down: ReadonlySet<string> = new Set()
  #stick: ReadonlySet<string> = new Set()

  /** Returns the buttons that are down. */
  read(pad: PadState, now: number, { layout, diagonals = false, straightOnly = [] }: PadOptions = {}): string[] {
    this.#down = this.#controls.read(pad, now)
    this.#reported = new Set([...this.#reported].filter((control) => this.#down.has(control)))

    const inStick = (axis: number): boolean =>
      axis < 2 && this.#controls.isCentred(axis) && !layout?.[`Axis${axis}+`] && !layout?.[`Axis${axis}-`]
    const [x = 0, y = 0] = pad.axes.map((value, axis) => (inStick(axis) ? value : 0))
    const leaning = stickDirections({ x, y }, this.#stick)
    this.#stick = new Set(diagonals ? leaning : leaning.slice(0, 1))

    const buttons = [...this.#down]
      .filter((control) => !this.#reported.has(control) && !inStick(Number(/^Axis(\d+)/.exec(control)?.[1])))
      .map((control) => layout?.[control] ?? this.#defaultButton(control, layout))
    return this.#guard.filter([...buttons, ...this.#stick], new Set([...buttons, ...leaning]), straightOnly, now)
  }

  /** Returns the controls that have gone down since the last reading. The pad's set-up calls this instead of `read`. */
  newControls(pad: PadState, now: number): string[] {
    const before = this.#down
    this.#down = this.#reported = this.#controls.read(pad, now)
    return [...this.#down].filter((control) => !before.has(control))
  }

  /** A control that is no standard button keeps its own name, under which it can be bound. */
  #defaultButton(control: string, layout: PadLayout | undefined): string {
    const [, kind, index, direction] = /^(Button|Hat)(\d+)(\w*)$/.exec(control) ?? []
    if (kind === 'Hat' && Number(index) === this.#controls.firstHat) return `Pad${direction}`
    return (kind === 'Button' && !layout ? PAD_BUTTONS[Number(index)] : undefined) ?? `Pad${control}`
  }
}
