import { fill, oval, place, sprite, stroke, type Sprite } from '#engine/art/svg'
import { OFFSETS, pointOf } from '#engine/rules/grid'
import type { Theme } from '#engine/theme'
import { goesUnder, rowsOf, type Layout } from '../rules/maze'
import type { Maze, Step } from '../rules/puzzle'
import { box, dashed, diamond, outlined, SHADE } from './shapes'
import { thumbnail } from './thumbnail'

/** The player's route is drawn as a broad line, and the shortest as a row of dots. */
export interface Routes {
  readonly taken: readonly Step[]
  readonly shortest: readonly Step[]
}

/** A line stops this far from the middle of a bridge that it goes under. */
const UNDERPASS_GAP = 0.6
/** The two routes keep this far to each side of the middle of a path, so that both show where they run together. */
const LANE = 0.17

/** Returns a route as an SVG path, with one unit to a square. It breaks off under each bridge and at each portal. */
function routePath(maze: Layout, steps: readonly Step[], shift = 0): string {
  const point = (square: number, dx = 0, dy = 0): string => {
    const { x, y } = pointOf(maze, square)
    return `${+(x + 0.5 + shift + dx).toFixed(2)} ${+(y + 0.5 + shift + dy).toFixed(2)}`
  }
  const parts = steps.map(({ direction, path, to }) => {
    const [dx, dy] = [OFFSETS[direction].x * UNDERPASS_GAP, OFFSETS[direction].y * UNDERPASS_GAP]
    const isUnder = (index: number): boolean => goesUnder(maze, path[index] ?? -1, direction)
    const walked = path.map((square, index) =>
      isUnder(index)
        ? `${isUnder(index - 1) ? '' : `L${point(square, -dx, -dy)}`}M${point(square, dx, dy)}`
        : `L${point(square)}`,
    )
    return walked.join('') + (path.at(-1) === to ? '' : `M${point(to)}h0`)
  })
  return `M${point(maze.start)}${parts.join('')}`
}

const takenLine = (path: string, { orange }: Theme, weight = 1): string =>
  stroke(path, SHADE, 0.3 * weight) + stroke(path, orange, 0.2 * weight)

const shortestLine = (path: string, { text }: Theme, weight = 1): string =>
  dashed(stroke(path, SHADE, 0.29 * weight) + stroke(path, text, 0.19 * weight), `0 ${0.4 * weight}`)

/** Draws both routes on nothing, to be laid over a maze. */
export const routeLines = (maze: Layout, { taken, shortest }: Routes, theme: Theme): Sprite =>
  sprite(
    maze.width,
    maze.height,
    takenLine(routePath(maze, taken, -LANE), theme),
    shortestLine(routePath(maze, shortest, LANE), theme),
  )

/** Draws a small picture of a whole maze with both routes on it. The maze is dimmed, so that the routes stand out. */
export function routePicture(maze: Maze, routes: Routes, theme: Theme): Sprite {
  const end = pointOf(maze, routes.taken.at(-1)?.to ?? maze.finish)
  const start = pointOf(maze, maze.start)
  // The lines of a large maze are thickened, or they would be thinner than a pixel.
  const weight = Math.max(1.25, Math.max(maze.width, maze.height) / 22)
  const lines = (line: typeof takenLine, steps: readonly Step[], shift: number): string =>
    line(routePath(maze, steps, shift), theme, weight)
  return sprite(
    maze.width,
    maze.height,
    place(thumbnail({ rows: rowsOf(maze), world: maze.world }, theme), 0, 0),
    fill(box(0, 0, maze.width, maze.height), theme.ink, 0.45),
    lines(takenLine, routes.taken, -LANE),
    lines(shortestLine, routes.shortest, LANE),
    outlined(
      fill(oval(start.x + 0.5, start.y + 0.5, 0.42 * weight), theme.orange) +
        fill(diamond(end.x + 0.5, end.y + 0.5, 0.58 * weight), theme.gold),
      0.2,
    ),
  )
}

/** Draws a short piece of one route's line, for a legend. */
export const routeSample = (route: keyof Routes, theme: Theme): Sprite =>
  sprite(2, 0.5, (route === 'taken' ? takenLine : shortestLine)('M0.24 0.25h1.52', theme, 1.25))
