import type { Point } from '#engine/rules/grid'

/** A path passes each of its points at its second. `x` is from the wave's own place, and `y` from the top edge. */
type Path = readonly (readonly [seconds: number, x: number, y: number])[]

// oxfmt-ignore
const PATHS = {
  // Aircraft on these paths pass through.
  drop: [[0, 0, -50], [4.4, 0, 760]],
  sink: [[0, 0, -70], [9, 0, 780]],
  crawl: [[0, 0, -90], [14, 0, 800]],
  weave: [[0, 0, -50], [1.2, 70, 120], [2.4, -70, 290], [3.6, 70, 460], [4.8, -70, 630], [5.8, 0, 760]],
  hook: [[0, 0, -50], [1.3, -10, 220], [2.2, -110, 340], [3.1, -260, 290], [4.6, -520, 90]],
  swoop: [[0, 300, 50], [1.2, 110, 200], [2.3, -60, 240], [3.3, -190, 150], [4.3, -300, 20]],
  cross: [[0, 300, 110], [5, -300, 190]],
  slant: [[0, 200, -50], [4.4, -300, 520]],
  loop: [[0, 0, -50], [1.2, 0, 190], [2, -90, 310], [2.8, -190, 220], [3.6, -110, 110], [4.4, 0, 200], [7, 60, 760]],
  /** This path comes from behind the player, hugging the edge, and turns in at the top. */
  overtake: [[0, 262, 760], [1.4, 226, 480], [2.8, 205, 190], [3.8, 90, 90], [4.8, -60, 170], [7, -300, 330]],

  // Aircraft on these paths stay a while.
  visit: [[0, 0, -60], [1.2, 0, 150], [4.2, 0, 150], [6, 90, -70]],
  hover: [[0, 0, -70], [1.5, 0, 130], [8, 0, 130], [10, 0, -90]],
  lurk: [[0, 0, -60], [1.3, 0, 70], [9, 0, 70], [10.5, 0, -90]],
  guard: [[0, 0, -60], [1.5, 0, 210], [8, 0, 210], [10.5, 0, -90]],
  strafe: [[0, 0, -70], [1.4, 0, 140], [4.5, -200, 190], [7.5, 0, 140], [9, 40, -90]],
  advance: [[0, 0, -100], [2.4, 0, 130], [10, 0, 220], [15, 0, 800]],
  /** The two sides of this path turn about each other, as the ends of a baton do. */
  twirl: [[0, 90, -60], [1.5, 90, 110], [3, 0, 290], [4.5, -90, 290], [6, -90, 480], [7.5, 90, 600], [9, 90, 770]],
  pincer: [[0, 0, -60], [1.6, 0, 120], [5, -70, 330], [9.5, 20, 770]],

  // These paths are over the ground, which moves too. They last until it has scrolled away.
  still: [[0, 0, 0], [14.5, 0, 0]],
  /** A ship or a truck steams toward the player. */
  approach: [[0, 0, 0], [11, 0, 300]],
  /** A ship or a truck keeps ahead of the player for a while. */
  retreat: [[0, 0, 0], [3, 0, 0], [18, 0, -230]],
  /** A column drives across from the right. */
  drive: [[0, 330, 0], [14.5, -790, 0]],
  express: [[0, 420, 0], [14.5, -1330, 0]],
} as const satisfies Record<string, Path>

export type PathName = keyof typeof PATHS

/** Returns a path's velocity along one axis at one of its points. It is at rest wherever it stops or turns back. */
function slopeAt(path: Path, index: number, axis: 1 | 2): number {
  const before = index > 0 ? path[index - 1] : undefined
  const here = path[index]!
  const after = path[index + 1]
  if (before && after && (here[axis] - before[axis]) * (after[axis] - here[axis]) <= 0) return 0
  const from = before ?? here
  const to = after ?? here
  return (to[axis] - from[axis]) / (to[0] - from[0])
}

/** Returns one coordinate of the curve that leads to a path's point `next`. */
function hermite(path: Path, next: number, seconds: number, axis: 1 | 2): number {
  const from = path[next - 1]!
  const to = path[next]!
  const span = to[0] - from[0]
  const t = (seconds - from[0]) / span
  return (
    from[axis] +
    (to[axis] - from[axis]) * t * t * (3 - 2 * t) +
    span * t * (1 - t) * ((1 - t) * slopeAt(path, next - 1, axis) - t * slopeAt(path, next, axis))
  )
}

/** Returns the point on a smooth curve through a path, or nothing once the path has ended. */
export function pointOn(name: PathName, seconds: number): Point | undefined {
  const path: Path = PATHS[name]
  const next = path.findIndex((point) => point[0] > seconds)
  return next < 0 ? undefined : { x: hermite(path, next, seconds, 1), y: hermite(path, next, seconds, 2) }
}
