import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { pointOf } from '#engine/rules/grid'
import { theme } from '#engine/theme'
import type { ViewContext } from '#engine/view'
import { wallColour } from '../art/worlds'
import type { State } from '../rules'
import { MARKS } from '../rules/maze'
import type { Visibility } from './visibility'

/** Shows a map that gains a pixel for each square as it is seen, with the fox and the lantern marked over it. */
export function MazeMap({ context, visibility }: { context: ViewContext<State>; visibility: Visibility }): JSX.Element {
  const [canvas, fox] = [useRef<HTMLCanvasElement>(null), useRef<HTMLElement>(null)]
  const { board } = context.run.state
  const placed = (square: number): { left: string; top: string } => {
    const { x, y } = pointOf(board, square)
    return { left: `${(100 * (x + 0.5)) / board.width}%`, top: `${(100 * (y + 0.5)) / board.height}%` }
  }
  useLayoutEffect(() => {
    const context2d = canvas.current!.getContext('2d', { willReadFrequently: true })!
    const [wall, floor] = [wallColour(board.world, theme.value), theme.value.panel]
    const paint = (square: number): void => {
      context2d.fillStyle = board.tiles[square] === MARKS.wall ? wall : floor
      context2d.fillRect(square % board.width, Math.floor(square / board.width), 1, 1)
    }
    visibility.seen.forEach((seen, square) => seen && paint(square))
    visibility.onSeen = paint
    const stop = context.values.subscribe(() =>
      Object.assign(fox.current!.style, placed(context.run.state.position.square)),
    )
    return () => (stop(), (visibility.onSeen = undefined))
  }, [visibility, theme.value])
  return (
    <div class="maze-map" aria-hidden="true">
      <canvas ref={canvas} width={board.width} height={board.height} />
      <i class="finish" style={placed(board.finish)} />
      <i ref={fox} />
    </div>
  )
}
