/** The buttons are in the order of the Gamepad API's standard mapping, and are named as on an Xbox pad. */
// oxfmt-ignore
export const PAD_BUTTONS = [
  'PadA', 'PadB', 'PadX', 'PadY', 'PadLB', 'PadRB', 'PadLT', 'PadRT',
  'PadSelect', 'PadStart', 'PadLS', 'PadRS', 'PadUp', 'PadDown', 'PadLeft', 'PadRight',
]

export const isPadButton = (button: string): boolean => button.startsWith('Pad')

/** Only these parts of a `Gamepad` are read. */
export type PadState = Pick<Gamepad, 'mapping' | 'buttons' | 'axes'>

/** An axis counts as pressed beyond `enter` and as released within `leave`, so it cannot flutter at one edge. */
export const DEAD_ZONE = { enter: 0.5, leave: 0.35 }
