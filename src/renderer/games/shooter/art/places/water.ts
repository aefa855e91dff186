import { fill, stroke } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { coats, dashed, line, texture, wash } from './paint'
import { blob, curve, loop, times } from './paths'
import { rollsAt, scatter, swing, type Tile } from './strip'

type Texture = ReturnType<typeof texture>

const swatch = (width: number, height: number): Tile => ({ name: '', left: 0, width, height, count: 1, index: 0 })

/** Returns a net of rounded cells, like sunlight on a sea bed or old foam. It repeats every 160 by 120. */
export function lace(colour: string): Texture {
  const corner = (column: number, row: number): Point => {
    const [x, y] = [column * 40 + (row & 1) * 20, row * 30]
    const roll = rollsAt(swatch(160, 120), (x + 160) % 160, y, 3)
    return { x: x + 2 * Math.round(roll(-5, 5)), y: y + 2 * Math.round(roll(-4, 4)) }
  }
  let path = ''
  for (let row = -1; row <= 4; row++)
    for (let column = -1; column <= 4; column++) {
      const from = corner(column, row)
      for (const to of [corner(column + 1, row), corner(column, row + 1)]) {
        const [x, y] = [(to.x - from.x) / 2, (to.y - from.y) / 2]
        const isOutside =
          Math.max(from.x, to.x) < 0 ||
          Math.min(from.x, to.x) > 160 ||
          Math.max(from.y, to.y) < 0 ||
          Math.min(from.y, to.y) > 120
        if (!isOutside)
          path +=
            `M${from.x} ${from.y}q${Math.round(x / 2) + 4} ${Math.round(y / 2) + 4} ${x} ${y}t${x} ${y}`.replaceAll(
              ' -',
              '-',
            )
      }
    }
  return texture(160, 120, stroke(path, colour, 1.6))
}

/** Returns small waves with a lit crest and a dark trough. They repeat every 240 by 200. */
export function ripples(light: string, dark: string): Texture {
  const shapes = ['q7-4 15-1t15-1q-6 5-15 3t-15-1', 'q10-3 22 0q-11 1-22 0m14 5h10q-5 2-10 0', 'q6-2 13 0q-6 1-13 0']
  const path = scatter(swatch(240, 200), 48, 25, 0, 5)
    .filter(({ roll }) => roll() < 0.75)
    .map(
      ({ x, y, roll }) => `M${Math.min(x, 208 + (x % 3))} ${4 + Math.round(y * 0.95)}${shapes[Math.floor(roll(0, 3))]}`,
    )
    .join('')
  return texture(240, 200, coats(path, line(dark, 2.5, 0.35, 1, 3), wash(light)))
}

/** Draws broken rings of foam around an outline. */
export const surf = (outline: string, colour: string): string =>
  coats(outline, dashed(line(colour, 20, 0.22), '46 26 20 30', 'round'), line(colour, 7, 0.75))

/** Draws water that pales in steps toward its middle. */
export const shallows = (x: number, y: number, rx: number, ry: number, seed: number): string =>
  [1, 0.9, 0.78]
    .map((scale, step) => fill(blob(x, y, rx * scale, ry * scale, seed + step, 15), '#86ecd6', 0.14 + step * 0.12))
    .join('')

/** Draws a beach of any outline, with wet sand and surf. */
export const beach = (outline: readonly Point[]): string =>
  surf(loop(outline), '#e9fbf3') + coats(loop(outline), wash('#f3e0a8'), line('#d9c78f', 3))

/** Returns a band across a crossing whose edges weave but stay outside `reach`. */
export function banks(reach: number, weave: number): string {
  const edge = (side: number): string =>
    curve(
      times(27, (step) => {
        const x = side * (step * 20 - 260)
        return { x, y: side * (reach + weave * (1.5 + swing(x / 480, 2, side / 5) + swing(x / 480, 5, side / 3) / 2)) }
      }),
    )
  return `${edge(1)}L${edge(-1).slice(1)}z`
}
