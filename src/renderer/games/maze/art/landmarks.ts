import { at } from '#engine/art/illustration'
import { darker, fill, rounded, shaded, sprite, type Art } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import { MARKS, type Layout } from '../rules/maze'
import { outlined } from './shapes'
import { coloursOf, worldOf } from './worlds'

const SIDES = [3, 2, 1]

/** A landmark is cut into tiles, so that a maze with thousands of them costs no more to draw. */
const PIECES = SIDES.flatMap((side) =>
  Array.from({ length: side * side }, (_, index) => ({
    name: `landmark-${side}-${index}`,
    side,
    x: index % side,
    y: Math.floor(index / side),
  })),
)

export const LANDMARK_TILES = PIECES.map(({ name }) => name)

/** Draws a landmark on a plinth in the walls' colours, to show that none of its block can be walked on. */
function landmark(world: number, side: number, theme: Theme): string {
  const { wall, face } = coloursOf(world, theme)
  const size = 64 * side
  const [top, height] = [3, size - 19]
  const slab = (drop: number): string => rounded(2, top + drop, size - 4, height, 10 + 2 * side)
  return (
    outlined(fill(slab(14), face), 2.5, darker(face, 0.5)) +
    shaded(slab(0), darker(wall, 0.22), darker(wall, 0.05)) +
    at(size / 2, size - 14 - 2 * side, worldOf(world).landmarks()[side - 1]!, (size - 14) / 60)
  )
}

export function landmarkArt(world: number, theme: Theme): Art {
  const whole = new Map(SIDES.map((side) => [side, landmark(world, side, theme)]))
  return Object.fromEntries(
    PIECES.map(({ name, side, x, y }) => [name, sprite(64, 64, at(-64 * x, -64 * y, whole.get(side)!))]),
  )
}

/** Names the tile of each landmark's square. From the top left, each block is the largest that still fits. */
export function landmarkTilesOf({ width, tiles }: Layout): Map<number, string> {
  const named = new Map<number, string>()
  for (let corner = tiles.indexOf(MARKS.landmark); corner !== -1; corner = tiles.indexOf(MARKS.landmark, corner + 1)) {
    const squareOf = ({ x, y }: (typeof PIECES)[number]): number => corner + y * width + x
    const isFree = (piece: (typeof PIECES)[number]): boolean =>
      (corner % width) + piece.x < width && tiles[squareOf(piece)] === MARKS.landmark && !named.has(squareOf(piece))
    const block = SIDES.map((side) => PIECES.filter((piece) => piece.side === side)).find((pieces) =>
      pieces.every(isFree),
    )
    for (const piece of block ?? []) named.set(squareOf(piece), piece.name)
  }
  return named
}
