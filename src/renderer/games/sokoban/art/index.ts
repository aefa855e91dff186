import { fill, glow, oval, place, rounded, spark, sprite, type Art, type Sprite } from '#engine/art/svg'
import { JOINS } from '#engine/art/tiling'
import { DIRECTIONS, pointOf } from '#engine/rules/grid'
import { mix, type Palette } from '#shared/palette'
import { readBoard, type Board } from '../rules/board'
import { keeper, POSES } from './keeper'
import { crate, crateOnGoal, floor, goal, tileAt, wall } from './room'

export function art(palette: Palette): Art {
  const keepers = DIRECTIONS.flatMap((facing) =>
    POSES.map((pose) => [`keeper-${facing}-${pose}`, keeper(facing, pose, palette)] as const),
  )
  return {
    ...Object.fromEntries(JOINS.map((joins) => [`wall-${joins}`, wall(joins, palette)])),
    ...Object.fromEntries(keepers),
    floor: floor(palette, false),
    'floor-dark': floor(palette, true),
    goal: goal(palette),
    crate: crate(palette),
    'crate-on-goal': crateOnGoal(palette),
    spark: spark(palette.gold),
    dust: sprite(14, 14, fill(oval(7, 7, 7), palette.muted, 0.5)),
  }
}

const crateAt = (board: Board, square: number): string => (board.ground[square] === 'goal' ? 'crate-on-goal' : 'crate')

export function cover(palette: Palette): Sprite {
  const board = readBoard(['#####', '#  * ', '#@$ .', '## $ ', '#.  #'])
  const drawings = art(palette)
  const put = (name: string | undefined, square: number): string => {
    const { x, y } = pointOf(board, square)
    const drawing = drawings[name ?? '']
    return drawing ? place(drawing, x * 64, y * 64) : ''
  }
  return sprite(
    320,
    320,
    fill('M0 0h320v320H0z', palette.deep),
    ...board.ground.map((_, square) => put(tileAt(board, square), square)),
    glow(140, 160, 190, palette.orange, 0.22),
    ...board.boxes.map((square) => put(crateAt(board, square), square)),
    put('keeper-right-stride-a', board.keeper),
  )
}

/** A level in plain shapes that still read at a few pixels a square. */
export function thumbnail(rows: readonly string[], palette: Palette): Sprite {
  const board = readBoard(rows)
  const marks = (squares: readonly number[], shape: (x: number, y: number) => string): string =>
    squares
      .map((square) => pointOf(board, square))
      .map(({ x, y }) => shape(x * 10, y * 10))
      .join('')
  const squaresOf = (...grounds: string[]): number[] =>
    board.ground.flatMap((ground, square) => (grounds.includes(ground) ? [square] : []))
  const whole = (x: number, y: number): string => `M${x} ${y}h10v10h-10z`
  return sprite(
    board.width * 10,
    board.height * 10,
    fill(marks(squaresOf('floor', 'goal'), whole), mix(palette.deep, palette.line, 0.4)),
    fill(marks(squaresOf('wall'), whole), palette.stone),
    fill(
      marks(board.boxes, (x, y) => rounded(x + 1, y + 1, 8, 8, 1.5)),
      palette.orange,
    ),
    fill(
      marks(squaresOf('goal'), (x, y) => oval(x + 5, y + 5, 2.4)),
      palette.green,
    ),
    fill(
      marks([board.keeper], (x, y) => oval(x + 5, y + 5, 4)),
      palette.text,
    ),
  )
}
