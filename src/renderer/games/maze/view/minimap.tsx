import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { pointOf } from '#engine/rules/grid'
import { theme } from '#engine/theme'
import type { ViewContext } from '#engine/view'
import { coloursOf } from '../art/worlds'
import type { State } from '../rules'
import { MARKS } from '../rules/maze'
import { lanternsOf } from './item-tiles'
import type { Visibility } from './visibility'

/** Shows a map that gains a pixel for each square as it is seen, with the fox, the hunter and the lanterns marked over it. */
export function MazeMap({ context, visibility }: { context: ViewContext<State>; visibility: Visibility }): JSX.Element {
  const [canvas, fox, hunter] = [useRef<HTMLCanvasElement>(null), useRef<HTMLElement>(null), useRef<HTMLElement>(null)]
  const { board } = context.run.state
  const placed = (square: number): { left: string; top: string } => {
    const { x, y } = pointOf(board, square)
    return { left: `${(100 * (x + 0.5)) / board.width}%`, top: `${(100 * (y + 0.5)) / board.height}%` }
  }
  useLayoutEffect(() => {
    const context2d = canvas.current!.getContext('2d', { willReadFrequently: true })!
    const { wall, ground, outside } = coloursOf(board.world, theme.value)
    const colours = {
      [MARKS.wall]: wall,
      [MARKS.landmark]: wall,
      [MARKS.outside]: outside,
      [MARKS.finish]: theme.value.gold,
    }
    const paint = (square: number): void => {
      context2d.fillStyle = colours[board.tiles[square]!] ?? ground
      context2d.fillRect(square % board.width, Math.floor(square / board.width), 1, 1)
    }
    visibility.seen.forEach((seen, square) => seen && paint(square))
    visibility.onSeen = paint
    const stop = context.values.subscribe(() => {
      const { position } = context.run.state
      Object.assign(fox.current!.style, placed(position.square))
      if (hunter.current) Object.assign(hunter.current.style, placed(position.hunter))
    })
    return () => (stop(), (visibility.onSeen = undefined))
  }, [visibility, theme.value])
  return (
    <div class="maze-map" aria-hidden="true">
      <canvas ref={canvas} width={board.width} height={board.height} />
      {lanternsOf(board).map((square) => (
        <i key={square} class="finish" style={placed(square)} />
      ))}
      {board.den !== -1 && <i class="hunter" ref={hunter} />}
      <i ref={fox} />
    </div>
  )
}
