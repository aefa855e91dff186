/** The buttons are in the order of the Gamepad API's standard mapping, and are named as on an Xbox pad. */
// oxfmt-ignore
export const PAD_BUTTONS = [
  'PadA', 'PadB', 'PadX', 'PadY', 'PadLB', 'PadRB', 'PadLT', 'PadRT',
  'PadSelect', 'PadStart', 'PadLS', 'PadRS', 'PadUp', 'PadDown', 'PadLeft', 'PadRight',
]

export const isPadButton = (button: string): boolean => button.startsWith('Pad')

/** Only these parts of a `Gamepad` are read. */
export type PadState = Pick<Gamepad, 'mapping' | 'buttons' | 'axes'>

/** An axis takes hold further out than it lets go, so that it never flutters at the edge of its dead zone. */
export const DEAD_ZONE = { enter: 0.5, leave: 0.35 }
