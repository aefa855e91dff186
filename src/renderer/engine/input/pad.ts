/** In the order of the Gamepad API's standard mapping, and named as on an Xbox pad. */
// oxfmt-ignore
export const PAD_BUTTONS = [
  'PadA', 'PadB', 'PadX', 'PadY', 'PadLB', 'PadRB', 'PadLT', 'PadRT',
  'PadSelect', 'PadStart', 'PadLS', 'PadRS', 'PadUp', 'PadDown', 'PadLeft', 'PadRight',
]

export const isPadButton = (button: string): boolean => button.startsWith('Pad')

/** The stick takes hold further out than it lets go, so that it never flutters at the edge of its dead zone. */
const DEAD_ZONE = { enter: 0.5, leave: 0.35 }
/** How large a share of the longer axis the shorter must be, to count as a diagonal. */
const DIAGONAL = 0.42
const STICKINESS = 1.3

/** The buttons that are down. The left stick counts as the d-pad. */
export function buttonsDown(
  pad: Pick<Gamepad, 'buttons' | 'axes'>,
  before: ReadonlySet<string>,
  diagonals: boolean,
): string[] {
  const [x = 0, y = 0] = pad.axes
  const leanings = [
    { button: x < 0 ? 'PadLeft' : 'PadRight', amount: Math.abs(x) },
    { button: y < 0 ? 'PadUp' : 'PadDown', amount: Math.abs(y) },
  ]
  const weight = ({ button, amount }: (typeof leanings)[0]): number => amount * (before.has(button) ? STICKINESS : 1)
  const [main, other] = leanings.sort((a, b) => weight(b) - weight(a))
  const down = PAD_BUTTONS.filter((_, index) => pad.buttons[index]?.pressed)
  if (!main || !other || Math.hypot(x, y) < DEAD_ZONE[before.has(main.button) ? 'leave' : 'enter']) return down
  return [...down, main.button, ...(diagonals && weight(other) > DIAGONAL * main.amount ? [other.button] : [])]
}
