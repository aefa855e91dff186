import { NAVY, WHITE } from './livery'
import { mapped, moved, paint, type Part, type Parts } from './parts'
import { box } from './paths'

/** A bank places the pieces of a plane, given as in level flight, where they appear with its left wing down. */
export interface Bank {
  /** Places flat pieces, which narrow as they tilt. The lower wing is in shade. */
  flat(this: void, ...parts: Parts): Part[]
  /** Places round pieces, drawn about x = 0, at `x` and height `z`. They keep their width, and show their belly. */
  round(this: void, x: number, z: number, ...parts: Parts): Part[]
  /** Places a fin, drawn with its height along x, which stands at `x` and leans outward by `lean`. */
  fin(this: void, x: number, lean: number, part: Part): Part[]
}

/** Each step of a bank is 20 degrees. */
export function bank(step: number): Bank {
  const [cos, sin] = [Math.cos(step * 0.35), Math.sin(step * 0.35)]
  // Height and perspective are overstated, since a true bank hardly shows at this size.
  const project = (x: number, y: number, z: number): [number, number] => [
    (x * cos - z * sin * 1.4) * (1 + x * sin * 0.005),
    y * (1 + x * sin * 0.003) - x * sin * 0.14,
  ]
  const shade =
    step > 0 ? [paint(box(-30, 0, 60, 120), NAVY, sin * 0.75), paint(box(30, 0, 60, 120), WHITE, sin * 0.3)] : []
  return {
    flat: (...parts) =>
      mapped(
        (x, y) => project(x, y, 0),
        parts.flat().map((part) => ({ ...part, marks: [...(part.marks ?? []), ...shade] })),
      ),
    round: (x, z, ...parts) =>
      mapped(
        (across, y) => [project(x, y, z)[0] + across, project(x, y, z)[1]],
        parts.flat().map((part) => ({
          ...part,
          marks: moved(-4 * sin, 0, ...(part.marks ?? []), step > 0 ? paint(box(16, 0, 20, 120), NAVY, 0.45) : []),
        })),
      ),
    fin: (x, lean, part) => mapped((height, y) => project(x + height * lean, y, 3 + height), part),
  }
}
