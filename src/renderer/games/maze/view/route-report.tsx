import type { JSX } from 'preact'
import { localised } from '#engine/locale'
import { pointOf } from '#engine/rules/grid'
import { Picture } from '#widgets/picture'
import { routeLines, routePicture, routeSample } from '../art/routes'
import type { Maze } from '../rules/puzzle'
import { TEXT } from '../text/play'
import type { Comparison } from './compare-routes'

interface Props {
  readonly maze: Maze
  readonly routes: Comparison
}

/** Lays both routes over a maze that is shown whole. `tile` is a square's side in CSS pixels. */
export function RouteOverlay({ maze, routes, tile }: Props & { readonly tile: number }): JSX.Element {
  const { x, y } = pointOf(maze, maze.start)
  const start = `${(x + 0.5) * tile}px ${(y + 0.5) * tile}px`
  return (
    <div
      class="maze-routes"
      style={{ width: `${maze.width * tile}px`, height: `${maze.height * tile}px`, '--start': start }}
    >
      <Picture class="lines" draw={(theme) => routeLines(maze, routes, theme)} />
    </div>
  )
}

/** Shows both routes on the result panel, which covers those on the maze itself. */
export function RouteReport({ maze, routes }: Props): JSX.Element {
  const text = localised(TEXT).routes
  const names = [
    ['taken', text.taken],
    ['shortest', routes.withGems ? text.shortestWithGems : text.shortest],
  ] as const
  return (
    <figure class="maze-report">
      <Picture class="picture" draw={(theme) => routePicture(maze, routes, theme)} />
      <figcaption>
        {names.map(([route, name]) => (
          <span key={route}>
            <Picture class="sample" draw={(theme) => routeSample(route, theme)} />
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  )
}
