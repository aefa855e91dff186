import type { JSX } from 'preact'
import { Picture } from '#widgets/picture'
import { thumbnail } from '../../art/thumbnail'
import { floorMark, type Board } from '../../rules/board'
import type { Placement } from '../../rules/routes'
import { inverse, orientSize, orientSquare, type Orientation } from '../../view/orientation'

interface Props {
  readonly board: Board
  readonly position: Placement
  readonly orientation: Orientation
}

function rowsOf({ board, position, orientation }: Props): string[] {
  const size = orientSize(orientation, board)
  function markAt(seen: number): string {
    const square = orientSquare(inverse(orientation), size, seen)
    const ground = board.ground[square]
    if (ground === 'wall') return '#'
    if (ground === 'ornament') return '*'
    return floorMark(ground === 'goal', position.boxes[square] === 1, square === position.keeper)
  }
  return Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (__, x) => markAt(y * size.width + x)).join(''),
  )
}

/** Shows a thumbnail of a position, turned as the board is. */
export function PositionPicture(props: Props): JSX.Element {
  const { turns, mirrored } = props.orientation
  return <Picture key={`${turns} ${mirrored}`} class="thumbnail" draw={(theme) => thumbnail(rowsOf(props), theme)} />
}
