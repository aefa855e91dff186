import { place, sprite, type Sprite } from '#engine/art/svg'
import { joinsAt } from '#engine/art/tiling'
import { pointOf } from '#engine/rules/grid'
import type { Palette } from '#shared/palette'
import { layoutOf, MARKS } from '../rules/maze'
import { fox } from './fox'
import { hedge, lantern, path, PATH_KINDS, scatterOf } from './garden'

export function cover(palette: Palette): Sprite {
  const maze = layoutOf(['WWWWW W', 'W   W W', 'W W W W', 'W S    ', 'W WWW W', 'W  FW  ', 'WWWWWWW'])
  const scale = 0.8
  const isWall = (square: number): boolean => maze.tiles[square] === MARKS.wall
  const put = (drawing: Sprite, square: number): string => {
    const { x, y } = pointOf(maze, square)
    const corner = (at: number, length: number): number => (at * 64 + 20 - length / 2) * scale
    return place(drawing, corner(x, drawing.width), corner(y, drawing.height), scale)
  }
  const tiles = Array.from(maze.tiles, (_, square) => {
    const drawing = isWall(square)
      ? hedge(joinsAt(maze, square, isWall), scatterOf(square) % 11 === 0, palette)
      : path(scatterOf(square) % PATH_KINDS, palette)
    // Each tile is slightly too large, so that no seam shows at any size of the card.
    return put(sprite(64, 64, place(drawing, 0, 0, 1.025)), square)
  })
  return sprite(320, 320, ...tiles, put(lantern(palette), maze.finish), put(fox(palette), maze.start))
}
