import type { Point } from '#engine/rules/grid'

/** A waypoint says where to be and when. `x` is measured from the field's middle, so negating it mirrors a path. */
type Waypoint = readonly [seconds: number, x: number, y: number]

// oxfmt-ignore
export const PATHS = {
  fall:   [[0, 0, -50], [5, 0, 760]],
  drift:  [[0, 0, -80], [13, 0, 790]],
  weave:  [[0, -60, -40], [1.4, 60, 150], [2.8, -60, 340], [4.2, 60, 530], [5.8, -60, 760]],
  swoop:  [[0, -200, -40], [1.2, -150, 200], [2.2, 0, 340], [3.2, 150, 200], [4.4, 210, -60]],
  cross:  [[0, -290, 70], [2.2, 0, 190], [4.4, 300, 380]],
  skim:   [[0, -290, 120], [5, 300, 140]],
  hook:   [[0, -170, -40], [1.6, -170, 300], [2.5, -70, 400], [3.4, 40, 300], [5, 60, -60]],
  loop:   [[0, -290, 260], [1.3, 0, 320], [2.1, 130, 200], [2.9, 0, 80], [3.7, -120, 200], [4.5, 10, 310], [5.9, 300, 260]],
  perch:  [[0, 0, -60], [1.2, 0, 130], [6, 0, 130], [7.6, 0, -70]],
  siege:  [[0, 0, -90], [2.2, 0, 150], [10, 0, 150], [13, 0, -110]],
  flank:  [[0, -290, 150], [1.2, -180, 170], [5.5, -180, 170], [7, -300, 120]],
  wander: [[0, -280, 90], [2.5, -90, 200], [5, 90, 110], [8, 290, 220]],
} as const satisfies Record<string, readonly Waypoint[]>

export type PathName = keyof typeof PATHS

/**
 * Returns the point at a time on a smooth curve through a path's waypoints, or nothing past the path's end. The curve
 * stands still between two waypoints at the same place.
 */
export function pointOn(name: PathName, seconds: number): Point | undefined {
  const path: readonly Waypoint[] = PATHS[name]
  const next = path.findIndex(([at]) => at > seconds)
  if (next < 1) return undefined
  const from = path[next - 1]!
  const to = path[next]!
  const span = to[0] - from[0]
  const t = (seconds - from[0]) / span
  function along(axis: 1 | 2): number {
    const slope = (at: number): number => {
      const [before = path[at]!, after = path[at]!] = [path[at - 1], path[at + 1]]
      const rests = [path[at - 1], path[at + 1]].some(
        (other) => other?.[1] === path[at]![1] && other[2] === path[at]![2],
      )
      return rests ? 0 : (span * (after[axis] - before[axis])) / (after[0] - before[0])
    }
    return (
      from[axis] +
      (to[axis] - from[axis]) * t * t * (3 - 2 * t) +
      t * (1 - t) * ((1 - t) * slope(next - 1) - t * slope(next))
    )
  }
  return { x: along(1), y: along(2) }
}
