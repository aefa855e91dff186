import type { Point, Size } from '#engine/rules/grid'

/** A shape is a convex outline around an object's centre, inside a box of the given size. */
export interface Shape extends Size {
  readonly corners: readonly Point[]
}

/** Builds a shape from the corners of its right half, listed from top to bottom. */
function symmetric(width: number, height: number, ...half: [x: number, y: number][]): Shape {
  const right = half.map(([x, y]) => ({ x, y }))
  const left = right.filter(({ x }) => x > 0).map(({ x, y }) => ({ x: -x, y }))
  return { width, height, corners: [...right, ...left.reverse()] }
}

const box = (width: number, height: number): Shape =>
  symmetric(width, height, [width / 2, -height / 2], [width / 2, height / 2])

/** Each shape follows its drawing, so that what looks like a miss is one. */
export const SHAPES = {
  /** The player is a triangle from the nose to the wing tips. */
  player: symmetric(72, 88, [0, -44], [36, 26]),
  small: symmetric(56, 46, [10, -23], [28, -14], [28, -4], [0, 23]),
  medium: symmetric(84, 96, [18, -48], [42, -6], [42, 8], [6, 48]),
  large: symmetric(200, 230, [48, -115], [100, -8], [100, 18], [14, 115]),
  /** A shot is longer than the distance that it and its target can close in a tick, so it never skips over one. */
  shot: box(8, 24),
  supply: box(52, 72),
} as const satisfies Record<string, Shape>

interface Placed extends Point {
  readonly shape: Shape
}

/** Tests for overlap by separating axes, so one shape wholly inside the other counts too. */
export function shapesOverlap(a: Placed, b: Placed): boolean {
  return !hasSeparatingEdge(a, b) && !hasSeparatingEdge(b, a)
}

function hasSeparatingEdge(own: Placed, other: Placed): boolean {
  const { corners } = own.shape
  return corners.some((from, index) => {
    const to = corners[(index + 1) % corners.length]!
    const x = other.x - own.x - from.x
    const y = other.y - own.y - from.y
    // The corners run clockwise on the screen, so the outside is to the left of each edge.
    return other.shape.corners.every(
      (corner) => (to.x - from.x) * (y + corner.y) - (to.y - from.y) * (x + corner.x) <= 0,
    )
  })
}
