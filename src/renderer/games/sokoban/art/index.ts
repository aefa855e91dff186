import { fill, oval, spark, sprite, type Art } from '#engine/art/svg'
import { JOINS } from '#engine/art/tiling'
import type { Palette } from '#shared/palette'
import { keeperArt } from './keeper'
import { crate, crateOnGoal, floor, goal, markers, wall } from './room'

export function art(palette: Palette, look?: number): Art {
  return {
    ...Object.fromEntries(JOINS.map((joins) => [`wall-${joins}`, wall(joins, palette)])),
    ...keeperArt(palette, look),
    floor: floor(palette, false),
    'floor-dark': floor(palette, true),
    goal: goal(palette),
    crate: crate(palette),
    'crate-on-goal': crateOnGoal(palette),
    'floor+crate': sprite(64, 64, floor(palette, false).body, crate(palette).body),
    'goal+crate': sprite(64, 64, goal(palette).body, crateOnGoal(palette).body),
    ...markers(palette),
    spark: spark(palette.gold),
    dust: sprite(14, 14, fill(oval(7, 7, 7), palette.muted, 0.5)),
  }
}
