import { DEAD_ZONE, type PadState } from './pad'

/** An axis that stays this near its middle for this long rests there, wherever it was when the pad connected. */
const CENTRED = { within: 0.1, forMs: 300 }
/** A hat at rest reports 9/7 or more, which no stick or trigger can. */
const HAT_AT_REST = 1.05
/** A hat reports -1 for up, and 2/7 more for each eighth of a turn clockwise. */
const HAT_DIRECTIONS = [
  ['Up'],
  ['Up', 'Right'],
  ['Right'],
  ['Down', 'Right'],
  ['Down'],
  ['Down', 'Left'],
  ['Left'],
  ['Up', 'Left'],
]

interface Axis {
  rest: number
  isHat: boolean
  centredSince?: number
}

/**
 * This reads one pad's buttons, axes and hats as controls that are down or up: `Button3`, `Axis2+`, `Hat9Left`. It
 * learns where each axis rests, since on a pad without the standard mapping that may be anywhere.
 */
export class PadControls {
  readonly #axes: Axis[] = []
  #down: ReadonlySet<string> = new Set()

  /** Returns the index of the pad's first hat, if it has shown one. */
  get firstHat(): number | undefined {
    const index = this.#axes.findIndex(({ isHat }) => isHat)
    return index === -1 ? undefined : index
  }

  /** Returns whether an axis rests near enough to its middle to be half of a stick. */
  isCentred(index: number): boolean {
    const axis = this.#axes[index]
    return axis !== undefined && !axis.isHat && Math.abs(axis.rest) < DEAD_ZONE.leave
  }

  read(pad: PadState, now: number): ReadonlySet<string> {
    const buttons = pad.buttons.flatMap(({ pressed }, index) => (pressed ? [`Button${index}`] : []))
    const axes = pad.axes.flatMap((value, index) => {
      const axis = (this.#axes[index] ??= { rest: pad.mapping === 'standard' ? 0 : value, isHat: false })
      calibrate(axis, value, now)
      return axis.isHat ? hatControls(index, value) : this.#axisControls(index, value, axis.rest)
    })
    return (this.#down = new Set([...buttons, ...axes]))
  }

  /** An axis must be far from both its middle and its rest, so neither position is ever a press. */
  #axisControls(index: number, value: number, rest: number): string[] {
    const control = `Axis${index}${value < 0 ? '-' : '+'}`
    const travel = Math.abs(value) - Math.max(0, Math.sign(value) * rest)
    return travel >= DEAD_ZONE[this.#down.has(control) ? 'leave' : 'enter'] ? [control] : []
  }
}

/** A browser shows a pad only at its first press, so what looked like an axis's rest may have been that press. */
function calibrate(axis: Axis, value: number, now: number): void {
  axis.isHat ||= value > HAT_AT_REST
  axis.centredSince = Math.abs(value) < CENTRED.within ? (axis.centredSince ?? now) : undefined
  if (now - (axis.centredSince ?? now) >= CENTRED.forMs) axis.rest = 0
}

function hatControls(index: number, value: number): string[] {
  const eighths = ((value + 1) * 7) / 2
  // A browser reports 0 for an axis that it has not heard from, which lies between two of the hat's positions.
  const directions = Math.abs(eighths - Math.round(eighths)) < 0.25 ? HAT_DIRECTIONS[Math.round(eighths)] : undefined
  return directions?.map((direction) => `Hat${index}${direction}`) ?? []
}
