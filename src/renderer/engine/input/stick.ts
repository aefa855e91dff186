import type { Point } from '../rules/grid'
import { DEAD_ZONE } from './pad'

/** The stick is on a diagonal when its lesser axis is at least this share of its greater one. */
const DIAGONAL = 0.42
/** A direction that is already down counts for this much more, so that a slant does not flutter between two. */
const STICKINESS = 1.3

/** Returns the d-pad buttons that a stick points to: none, or the main one, followed on a diagonal by the other. */
export function stickDirections({ x, y }: Point, before: ReadonlySet<string>): string[] {
  const axes = [
    { button: x < 0 ? 'PadLeft' : 'PadRight', tilt: Math.abs(x) },
    { button: y < 0 ? 'PadUp' : 'PadDown', tilt: Math.abs(y) },
  ]
  const weight = ({ button, tilt }: (typeof axes)[0]): number => tilt * (before.has(button) ? STICKINESS : 1)
  const [main, other] = axes.sort((a, b) => weight(b) - weight(a))
  if (!main || !other || Math.hypot(x, y) < DEAD_ZONE[before.has(main.button) ? 'leave' : 'enter']) return []
  return weight(other) > DIAGONAL * main.tilt ? [main.button, other.button] : [main.button]
}
