/** In the order of the Gamepad API's standard mapping, and named as on an Xbox pad. */
// oxfmt-ignore
export const PAD_BUTTONS = [
  'PadA', 'PadB', 'PadX', 'PadY', 'PadLB', 'PadRB', 'PadLT', 'PadRT',
  'PadSelect', 'PadStart', 'PadLS', 'PadRS', 'PadUp', 'PadDown', 'PadLeft', 'PadRight',
]

export const isPadButton = (button: string): boolean => button.startsWith('Pad')

/** The parts of a `Gamepad` that are read. */
export type PadState = Pick<Gamepad, 'mapping' | 'buttons' | 'axes'>

/** An axis takes hold further out than it lets go, so that it never flutters at the edge of its dead zone. */
export const DEAD_ZONE = { enter: 0.5, leave: 0.35 }
