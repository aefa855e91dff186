import { at } from '#engine/art/illustration'
import { darker, fill, oval, sprite, stroke, type Sprite } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import { layoutOf, rowsOf } from '../rules/maze'
import type { MazeSetup } from '../rules/puzzle'
import { box, diamond, outlined, SHADE } from './shapes'
import { coloursOf } from './worlds'

/** A dark maze shows this many squares round its start. */
const TORCH_RADIUS = 4.5

/** Returns a path over every run of squares that matches, with one unit to a square. */
export const runsOf = (rows: readonly string[], pattern: RegExp): string =>
  rows
    .flatMap((row, y) => Array.from(row.matchAll(pattern), ({ 0: run, index }) => box(index, y, run.length, 1)))
    .join('')

/** Draws a small picture of a maze, with one unit to a square. A dark maze shows only what the torch would. */
export function thumbnail({ rows: ragged, world = 0, dark }: MazeSetup, theme: Theme): Sprite {
  const maze = layoutOf(ragged)
  const [rows, colours] = [rowsOf(maze), coloursOf(world, theme)]
  const { cyan, pink, gold, wood, orange, blue, violet, red } = theme
  const each = (pattern: RegExp, shape: (x: number, y: number) => string): string =>
    Array.from(maze.tiles.matchAll(pattern), ({ index }) =>
      shape((index % maze.width) + 0.5, Math.floor(index / maze.width) + 0.5),
    ).join('')
  const dots = (pattern: RegExp, colour: string, radius: number): string =>
    outlined(
      fill(
        each(pattern, (x, y) => oval(x, y, radius)),
        colour,
      ),
      0.24,
    )
  const diamonds = (pattern: RegExp, colour: string, reach: number): string =>
    outlined(
      fill(
        each(pattern, (x, y) => diamond(x, y, reach)),
        colour,
      ),
      0.24,
    )
  const walls = runsOf(rows, /W+/g)
  const land = runsOf(rows, /[^_]+/g)
  const torch = each(/S/g, (x, y) => oval(x, y, TORCH_RADIUS))
  const night = `<mask id="torch${maze.start}-${maze.width}">${fill(land, '#fff')}${fill(torch, '#000')}</mask><path d="${box(0, 0, maze.width, maze.height)}" fill="${SHADE}" mask="url(#torch${maze.start}-${maze.width})"/>`
  return sprite(
    maze.width,
    maze.height,
    fill(box(0, 0, maze.width, maze.height), colours.outside),
    stroke(land, colours.shore, 0.9),
    fill(land, colours.ground),
    fill(runsOf(rows, /~+/g), theme.highContrast ? darker(blue, 0.4) : '#7fd4ee'),
    at(0, 0.2, fill(walls, darker(colours.face, 0.2))),
    fill(walls, colours.wall),
    outlined(fill(runsOf(rows, /L+/g), colours.kerb), 0.2),
    outlined(
      fill(
        each(/=/g, (x, y) => box(x - 0.6, y - 0.3, 1.2, 0.6)) + each(/I/g, (x, y) => box(x - 0.3, y - 0.6, 0.6, 1.2)),
        wood,
      ),
      0.24,
    ),
    outlined(fill(runsOf(rows, /[A-C]/g), red), 0.2),
    stroke(
      each(/t/g, (x, y) => box(x - 0.3, y - 0.3, 0.6, 0.6)),
      cyan,
      0.2,
    ),
    dots(/T/g, pink, 0.48),
    dots(/[!a-c]/g, gold, 0.3),
    dots(/[1-3]/g, violet, 0.42),
    diamonds(/[\^>v<]/g, orange, 0.3),
    diamonds(/\*/g, pink, 0.42),
    dots(/H/g, blue, 0.6),
    dark ? night : '',
    dots(/S/g, orange, 0.55),
    diamonds(/F/g, gold, 0.7),
  )
}
