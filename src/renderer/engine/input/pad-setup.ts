import type { PadLayout } from '#shared/stored/settings'

/** The set-up asks for these buttons, in this order. */
// oxfmt-ignore
export const SETUP_BUTTONS = [
  'PadUp', 'PadDown', 'PadLeft', 'PadRight', 'PadA', 'PadB',
  'PadX', 'PadY', 'PadLB', 'PadRB', 'PadLT', 'PadRT', 'PadSelect', 'PadStart',
] as const
/** The set-up begins with this many directions. */
const DIRECTION_STEPS = 4
/** The first steps, up to this count, cannot be skipped, because menus need their buttons. */
const REQUIRED_STEPS = 6

/** This records how far the player has got in naming a pad's buttons. It is done when `step` is past the last. */
export interface PadSetup {
  readonly step: number
  readonly layout: PadLayout
}

export const canSkip = ({ step }: PadSetup): boolean => step >= REQUIRED_STEPS

export const skip = (setup: PadSetup): PadSetup => (canSkip(setup) ? { ...setup, step: setup.step + 1 } : setup)

/** Gives a control to the button that is being asked for. The one that became A skips a button that the pad lacks. */
export function assign(setup: PadSetup, control: string): PadSetup {
  const { step, layout } = setup
  const button = SETUP_BUTTONS[step]
  if (layout[control] === 'PadA') return skip(setup)
  if (!button || layout[control] || isTriggerReleased(layout, control)) return setup
  return { step: step + 1, layout: { ...layout, [control]: button } }
}

/** A trigger that is let go can swing to the other end of its axis, which is no press. */
function isTriggerReleased(layout: PadLayout, control: string): boolean {
  const otherEnd = layout[control.replace(/[+-]$/, (sign) => (sign === '+' ? '-' : '+'))]
  return SETUP_BUTTONS.slice(DIRECTION_STEPS).some((button) => button === otherEnd)
}
