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

/** The minimap moves to the other side while the fox is within this many squares of being under it. */
const CLEARANCE = 3

interface Props {
  readonly context: ViewContext<State>
  readonly visibility: Visibility
  /** This is a square's side in CSS pixels. */
  readonly tile: number
}

/** Shows a map that gains a pixel for each square as it is seen, with the fox, the hunter and the lanterns marked over it. */
export function Minimap({ context, visibility, tile }: Props): JSX.Element {
  const [holder, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)]
  const [fox, hunter] = [useRef<HTMLElement>(null), useRef<HTMLElement>(null)]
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
    const { seen } = visibility
    for (let square = seen.indexOf(1); square !== -1; square = seen.indexOf(1, square + 1)) paint(square)
    visibility.onSeen = paint
    return () => void (visibility.onSeen = undefined)
  }, [visibility, theme.value])
  useLayoutEffect(() => {
    // The camera stops at the maze's edges, so only in the top right corner can the fox walk under the minimap.
    const columnsCovered = holder.current!.offsetWidth / tile + CLEARANCE
    const rowsCovered = holder.current!.offsetHeight / tile + CLEARANCE
    return context.values.subscribe(() => {
      const { position } = context.run.state
      const { x, y } = pointOf(board, position.square)
      holder.current!.classList.toggle('on-left', board.width - x <= columnsCovered && y < rowsCovered)
      Object.assign(fox.current!.style, placed(position.square))
      if (hunter.current) Object.assign(hunter.current.style, placed(position.hunter))
    })
  }, [visibility, tile])
  return (
    <div ref={holder} class="maze-map" aria-hidden="true">
      <canvas ref={canvas} width={board.width} height={board.height} />
      {lanternsOf(board).map((square) => (
        <i key={square} class="finish" style={placed(square)} />
      ))}
      {board.den !== -1 && <i class="hunter" ref={hunter} />}
      <i ref={fox} />
    </div>
  )
}
