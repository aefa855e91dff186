import { at, repeat } from '#engine/art/illustration'
import { fill, glow, lighter, darker, sprite, stroke, type Sprite } from '#engine/art/svg'
import type { Point, Size } from '#engine/rules/grid'
import { clamp } from '#engine/rules/numbers'
import type { Theme } from '#engine/theme'
import { MARKS } from '../rules/maze'
import { NIGHT } from './fog'
import { box, diceOf, SHADE, stamps } from './shapes'
import { runsOf } from './thumbnail'
import { coloursOf, worldOf } from './worlds'

/** This says where a maze lies in the window, in CSS pixels. */
export interface SceneryLayout {
  readonly world: number
  readonly dark: boolean
  readonly window: Size
  readonly area: Point & Size
  /** These are the rows of a maze that lies still and fills `area`. Without them, all of `area` is left bare. */
  readonly rows?: readonly string[]
}

/** A prop is this many pixels wide, at least and at most. */
const PROP_WIDTH = { min: 54, max: 150 }

/** Returns whether a rectangle of the window is clear of the maze. */
function isClear({ area, rows }: SceneryLayout, left: number, top: number, right: number, bottom: number): boolean {
  if (right < area.x || left > area.x + area.width || bottom < area.y || top > area.y + area.height) return true
  if (!rows) return false
  const tile = area.height / rows.length
  const span = (from: number, to: number): [number, number] => [
    Math.max(0, Math.floor(from / tile)),
    Math.ceil(to / tile),
  ]
  return rows
    .slice(...span(top - area.y, bottom - area.y))
    .every((row) => row.slice(...span(left - area.x, right - area.x)).replaceAll(MARKS.outside, '') === '')
}

/** Draws the shallows or the worn ground round the maze's outline, and the shadow that the maze throws. */
function shore({ area, rows }: SceneryLayout, colour: string): string {
  if (!rows) return ''
  const land = runsOf(rows, /[^_]+/g)
  const bands =
    stroke(land, colour, 1.7, 0.45) +
    stroke(land, colour, 0.8) +
    at(0.08, 0.16, stroke(land, SHADE, 0.1, 0.14) + fill(land, SHADE, 0.14))
  return at(area.x, area.y, bands, area.height / rows.length)
}

/** Returns points in loose rows from the top down, so that what stands nearer is drawn over what stands behind. */
function scattered({ width, height }: Size, gap: number, seed: number): Point[] {
  const dice = diceOf(seed)
  const points: Point[] = []
  for (let y = 0; y < height + gap; y += gap)
    for (let x = 0; x < width + gap; x += gap)
      points.push({ x: Math.round(x + (gap * dice(-38, 38)) / 100), y: Math.round(y + (gap * dice(-38, 38)) / 100) })
  return points.sort((a, b) => a.y - b.y)
}

/** Draws what lies round a maze, out to the window's edges. High contrast has only a plain colour. */
export function scenery(layout: SceneryLayout, theme: Theme): Sprite {
  const { width, height } = layout.window
  const [style, colours] = [worldOf(layout.world), coloursOf(layout.world, theme)]
  const whole = box(0, 0, width, height)
  if (theme.highContrast) return sprite(width, height, fill(whole, colours.outside))

  const dice = diceOf(layout.world + layout.area.width)
  const size = clamp((2.2 * layout.area.height) / (layout.rows?.length ?? 15), PROP_WIDTH.min, PROP_WIDTH.max)
  const [props, specks] = [stamps('prop', style.props()), stamps('speck', [style.speck])]
  const patches = repeat(12, (index) =>
    glow(
      dice(0, width),
      dice(0, height),
      size * 3,
      (index % 2 ? lighter : darker)(colours.outside, 0.14),
      0.7,
      size * 1.8,
    ),
  )
  const strewn = scattered(layout.window, size * 0.7, 1)
    .filter(({ x, y }) => isClear(layout, x - 8, y - 8, x + 8, y + 8))
    .map(({ x, y }) => specks.at(0, x, y, size / 90))
  const standing = scattered(layout.window, size * 0.72, layout.world).map(({ x, y }) => {
    const reach = (size * dice(70, 115)) / 100
    // The props thicken toward the window's edges, and so frame the maze.
    const outward = Math.max(Math.abs((2 * x) / width - 1), Math.abs((2 * y) / height - 1))
    const isWanted = dice(0, 100) < 100 * style.density * (0.35 + outward ** 3)
    const kind = Math.min(dice(0, props.count), dice(0, props.count)) % props.count
    return isWanted && isClear(layout, x - reach / 2, y - reach * 0.9, x + reach / 2, y + reach * 0.15)
      ? props.at(kind, x, y, reach / 60)
      : ''
  })
  return sprite(
    width,
    height,
    props.definitions + specks.definitions,
    fill(whole, colours.outside),
    patches,
    shore(layout, colours.shore),
    ...strewn,
    ...standing,
    glow(width * 0.1, 0, Math.max(width, height) * 0.7, colours.light, 0.3),
    glow(width, height, Math.max(width, height) * 0.7, SHADE, 0.4),
    layout.dark ? fill(whole, NIGHT, style.isNight ? 0 : 0.6) : '',
  )
}
