import type { JSX } from 'preact'
import { COLOURS } from '../art/piece-colours'
import { cellsOf, PIECE_TYPES, type Piece } from '../rules/pieces'
import type { PuzzleState } from '../rules/puzzle'
import { COLUMNS, fits } from '../rules/well'
import { DRAWN_ROWS, FIRST_DRAWN_ROW, WELL } from '../view/layout'
import { At } from '../view/overlay/at'
import { outlinePath } from '../view/tiles'

const BAG = PIECE_TYPES.length

interface Props {
  readonly pieces: readonly Piece[]
  readonly state: Readonly<PuzzleState>
}

/** Shows the shape to build, one bag at a time, until a clear moves the stack from under it. */
export function Guide({ pieces, state }: Props): JSX.Element | null {
  const dealt = BAG * (1 + Math.floor((state.placed + Number(state.hold !== null)) / BAG))
  const shown = state.lines > 0 ? [] : pieces.slice(0, dealt).filter((piece) => fits(state.well, piece))
  const next = shown.find(({ type }) => type === state.piece.type)
  if (shown.length === 0) return null
  return (
    <At class="puzzle-guide" at={WELL} width={COLUMNS}>
      <svg viewBox={`0 ${FIRST_DRAWN_ROW} ${COLUMNS} ${DRAWN_ROWS}`} aria-hidden="true">
        {shown.map((piece) => {
          const cells = cellsOf(piece)
          const outline = outlinePath(cells, 1)
          return (
            <g key={outline} class={piece === next ? 'next' : ''} style={{ color: `var(--${COLOURS[piece.type]})` }}>
              <path class="cells" d={cells.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('')} />
              <path class="outline" d={outline} />
              <text x={cells[1]!.x + 0.5} y={cells[1]!.y + 0.7}>
                {piece.type}
              </text>
            </g>
          )
        })}
      </svg>
    </At>
  )
}
