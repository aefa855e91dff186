import type { Art } from '#engine/art/svg'
import { fastRandom } from '#engine/rules/random'
import { framed } from './paint'

/** Ground repeats across the window at this distance. */
export const REPEAT = 480

/**
 * A strip is one long picture whose ends join, cut into `count` tiles. Each copy of it to the right is `shift` tiles
 * further along, so that a wide window does not show the same tile twice in a row.
 */
export interface Strip {
  readonly name: string
  readonly left: number
  readonly width?: number
  readonly height: number
  readonly count: number
  readonly shift?: number
}

/** A tile is drawn with the field's own x, and with y running from 0 at its top. */
export interface Tile extends Strip {
  readonly index: number
  readonly width: number
}

/** Each call gives the next number of a fixed sequence, between `min` and `max`. */
export type Roll = (min?: number, max?: number) => number

export interface Spot {
  readonly x: number
  readonly y: number
  readonly roll: Roll
}

export const wrap = (value: number, period: number): number => ((value % period) + period) % period

// Seeding a generator costs a hash, which is too slow for each tree, so all sequences step through one table.
const TABLE_SIZE = 2039
const next = fastRandom('scenery')
const TABLE = Array.from({ length: TABLE_SIZE }, () => next(1000) / 1000)

export function rolls(seed: number): Roll {
  let at = seed % TABLE_SIZE
  const step = 1 + (seed % 1021)
  return (min = 0, max = 1) => min + TABLE[(at = (at + step) % TABLE_SIZE)]! * (max - min)
}

export const oneOf = <T>(roll: Roll, items: readonly T[]): T => items[Math.floor(roll(0, items.length))]!

/** Returns how far along its strip a point is, from 0 to 1. */
export function along({ index, height, count, shift = 0 }: Tile, x: number, y: number): number {
  return wrap(y + (index + Math.floor(x / REPEAT) * shift) * height, count * height) / (count * height)
}

/** A point has the same sequence in every tile that shows it, which is why tiles join. */
export const rollsAt = (tile: Tile, x: number, y: number, seed: number): Roll =>
  rolls(Math.round(along(tile, x, y) * 99_991) * 613 + wrap(x, REPEAT) * 7919 + seed * 104_729)

/** Returns a spot in each cell of a grid, if it is within `reach` of the tile. Cells must divide the tile evenly. */
export function scatter(tile: Tile, across: number, down: number, reach: number, seed: number): Spot[] {
  const [left, right] = [tile.left - reach, tile.left + tile.width + reach]
  const spots: Spot[] = []
  for (let top = Math.floor(-reach / down) * down; top < tile.height + reach; top += down)
    for (let side = Math.floor(left / across) * across; side < right; side += across) {
      const roll = rollsAt(tile, side, top, seed)
      const [x, y] = [side + Math.floor(roll(0, across)), top + Math.floor(roll(0, down))]
      if (x > left && x < right && y > -reach && y < tile.height + reach) spots.push({ x, y, roll })
    }
  return spots
}

/** Returns points down a tile and a little past its ends, with x given by how far along the strip each is. */
export function contour(tile: Tile, step: number, seed: number, xAt: (at: number, roll: Roll) => number): Spot[] {
  const extra = Math.ceil(60 / step)
  return Array.from({ length: tile.height / step + 2 * extra + 1 }, (_, row) => {
    const y = (row - extra) * step
    const roll = rollsAt(tile, 0, y, seed)
    return { x: xAt(along(tile, 0, y), roll), y, roll }
  })
}

/** Returns a sine wave that fits a whole number of times into a strip. */
export const swing = (at: number, cycles: number, phase = 0): number => Math.sin((at * cycles + phase) * 2 * Math.PI)

/** Draws a strip's tiles, each a unit larger on every side so that no crack shows between them. */
export function drawStrip(strip: Strip, draw: (tile: Tile) => string[]): Art {
  const { name, left, width = REPEAT, height, count } = strip
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `${name}-${index}`,
      framed(left - 1, -1, width + 2, height + 2, draw({ ...strip, width, index })),
    ]),
  )
}

/** Returns a path that covers a tile. */
export const whole = ({ left, width, height }: Tile): string => `M${left - 2}-2h${width + 4}v${height + 4}H${left - 2}z`
