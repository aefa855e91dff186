import { fill, oval, place, spark, sprite, type Art, type Sprite } from '#engine/art/svg'
import { JOINS } from '#engine/art/tiling'
import { pointOf } from '#engine/rules/grid'
import type { Palette } from '#shared/palette'
import { readMaze } from '../rules/maze'
import { fox } from './fox'
import { hedge, lantern, path, PATH_KINDS, steppingStone, tileAt } from './garden'

const TILE_DRAWERS: Readonly<Record<string, (palette: Palette) => Sprite>> = Object.fromEntries([
  ...Array.from(
    { length: PATH_KINDS },
    (_, kind) => [`path-${kind}`, (palette: Palette) => path(kind, palette)] as const,
  ),
  ...JOINS.map((joins) => [`hedge-${joins}`, (palette: Palette) => hedge(joins, false, palette)] as const),
  ...JOINS.map((joins) => [`flowers-${joins}`, (palette: Palette) => hedge(joins, true, palette)] as const),
])

export const TILES: readonly string[] = Object.keys(TILE_DRAWERS)

export const art = (palette: Palette): Art => ({
  ...Object.fromEntries(Object.entries(TILE_DRAWERS).map(([name, draw]) => [name, draw(palette)])),
  fox: fox(palette),
  lantern: lantern(palette),
  stone: steppingStone(palette),
  spark: spark(palette.gold),
})

export function cover(palette: Palette): Sprite {
  const maze = readMaze(['WWWWW W', 'W   W W', 'W W W W', 'W S    ', 'W WWW W', 'W  FW  ', 'WWWWWWW'])
  const scale = 0.8
  const put = (drawing: Sprite, square: number): string => {
    const { x, y } = pointOf(maze, square)
    const corner = (at: number, length: number): number => (at * 64 + 20 - length / 2) * scale
    return place(drawing, corner(x, drawing.width), corner(y, drawing.height), scale)
  }
  // A hair too large, so that no seam shows at whatever size the card is.
  const tile = (square: number): Sprite =>
    sprite(64, 64, place(TILE_DRAWERS[tileAt(maze, square)]!(palette), 0, 0, 1.025))
  return sprite(
    320,
    320,
    ...maze.walls.map((_, square) => put(tile(square), square)),
    put(lantern(palette), maze.finish),
    put(fox(palette), maze.start),
  )
}

export function thumbnail(rows: readonly string[], palette: Palette): Sprite {
  const maze = readMaze(rows)
  const walls = rows.flatMap((row, y) =>
    [...row.matchAll(/W+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  )
  const dot = (square: number, colour: string): string => {
    const { x, y } = pointOf(maze, square)
    return fill(oval(x + 0.5, y + 0.5, 0.5), colour)
  }
  return sprite(
    maze.width,
    maze.height,
    fill(walls.join(''), palette.leaf),
    dot(maze.start, palette.orange),
    dot(maze.finish, palette.gold),
  )
}
