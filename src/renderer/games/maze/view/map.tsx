import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { look } from '#engine/look'
import { pointOf } from '#engine/rules/grid'
import type { Seat } from '#engine/view'
import { wallColour } from '../art/worlds'
import type { State } from '../rules'
import { MARKS } from '../rules/maze'
import type { Sight } from './sight'

/** A pixel for each square that has been seen, added as it is, with the fox and the lantern over them. */
export function MazeMap({ seat, sight }: { seat: Seat<State>; sight: Sight }): JSX.Element {
  const [canvas, fox] = [useRef<HTMLCanvasElement>(null), useRef<HTMLElement>(null)]
  const { board } = seat.run.state
  const placed = (square: number): { left: string; top: string } => {
    const { x, y } = pointOf(board, square)
    return { left: `${(100 * (x + 0.5)) / board.width}%`, top: `${(100 * (y + 0.5)) / board.height}%` }
  }
  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d', { willReadFrequently: true })!
    const [wall, floor] = [wallColour(board.world, look.value), look.value.panel]
    const paint = (square: number): void => {
      context.fillStyle = board.tiles[square] === MARKS.wall ? wall : floor
      context.fillRect(square % board.width, Math.floor(square / board.width), 1, 1)
    }
    sight.seen.forEach((seen, square) => seen && paint(square))
    sight.onSeen = paint
    const stop = seat.values.subscribe(() => Object.assign(fox.current!.style, placed(seat.run.state.position.square)))
    return () => (stop(), (sight.onSeen = undefined))
  }, [sight, look.value])
  return (
    <div class="maze-map" aria-hidden="true">
      <canvas ref={canvas} width={board.width} height={board.height} />
      <i class="finish" style={placed(board.finish)} />
      <i ref={fox} />
    </div>
  )
}
