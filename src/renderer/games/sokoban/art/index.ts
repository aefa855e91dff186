import { fill, glow, oval, place, spark, sprite, type Art, type Sprite } from '#engine/art/svg'
import { JOINS } from '#engine/art/tiling'
import { DIRECTIONS, pointOf } from '#engine/rules/grid'
import type { Palette } from '#shared/palette'
import { readBoard } from '../rules/board'
import { keeper, POSES } from './keeper'
import { crate, crateOnGoal, floor, goal, marks, tileAt, wall } from './room'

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
    'floor+crate': sprite(64, 64, floor(palette, false).body, crate(palette).body),
    'goal+crate': sprite(64, 64, goal(palette).body, crateOnGoal(palette).body),
    ...marks(palette),
    spark: spark(palette.gold),
    dust: sprite(14, 14, fill(oval(7, 7, 7), palette.muted, 0.5)),
  }
}

export function cover(palette: Palette): Sprite {
  const board = readBoard(['#######', '#  *  #', '#@$ . #', '## $  #', '#.  ###', '#######'])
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
    ...board.boxes.map((square) => put(board.ground[square] === 'goal' ? 'crate-on-goal' : 'crate', square)),
    put('keeper-right-stride-a', board.keeper),
  )
}
