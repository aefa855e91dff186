import { darker, fill, lighter, mirrored, oval, rounded, shaded, sprite, stroke, type Sprite } from '#engine/art/svg'
import type { Direction } from '#engine/rules/grid'
import { mix, type Palette } from '#shared/palette'

export const POSES = ['stand', 'stride-a', 'stride-b'] as const
export type Pose = (typeof POSES)[number]

const SWING: Readonly<Record<Pose, number>> = { stand: 0, 'stride-a': 1, 'stride-b': -1 }

const coloursOf = (palette: Palette) =>
  ({
    skin: mix(lighter(palette.orange, 0.4), palette.wood, 0.2),
    hair: darker(palette.wood, 0.55),
    hat: palette.gold,
    shirt: palette.red,
    overalls: palette.blue,
    boots: darker(palette.wood, 0.35),
    ink: palette.ink,
  }) as const
type Colours = ReturnType<typeof coloursOf>

function fromFrontOrBack(c: Colours, swing: number, front: boolean): string {
  const face = [
    fill(oval(26.5, 26, 1.9, 2.4) + oval(37.5, 26, 1.9, 2.4), c.ink),
    fill(oval(22.5, 30, 2.4, 1.6) + oval(41.5, 30, 2.4, 1.6), c.shirt, 0.45),
    stroke('M29 31q3 2.6 6 0', c.hair, 1.5),
  ]
  return [
    fill(rounded(22, 51 + 2.5 * swing, 9, 9, 4) + rounded(33, 51 - 2.5 * swing, 9, 9, 4), c.boots),
    stroke(`M21 38l-4 ${7 - 2 * swing}M43 38l4 ${7 + 2 * swing}`, c.shirt, 7),
    fill(oval(16.5, 47.5 - 2 * swing, 3.6) + oval(47.5, 47.5 + 2 * swing, 3.6), c.skin),
    fill(rounded(20, 33, 24, 16, 6), c.shirt),
    shaded(rounded(20.5, 41, 23, 13, [3, 3, 5, 5]), c.overalls, darker(c.overalls, 0.2)),
    stroke(front ? 'M25.5 35v8M38.5 35v8' : 'm25 35 13 8m1-8-13 8', c.overalls, 3.5),
    front ? fill(oval(25.5, 43, 1.4) + oval(38.5, 43, 1.4), c.hat) : '',
    mirrored(32, fill(oval(18.5, 26, 2.8), c.skin)),
    fill(oval(32, 24.5, 13.5, 12), front ? c.skin : c.hair),
    ...(front ? face : []),
    shaded('M18 19.5a14 15 0 0 1 28 0z', lighter(c.hat, 0.3), c.hat),
    fill(rounded(15, 17.5, 34, 4.5, 2.2), darker(c.hat, 0.14)),
    stroke('M32 5v10', darker(c.hat, 0.1), 5),
  ].join('')
}

function fromTheSide(c: Colours, swing: number): string {
  return [
    fill(rounded(26 - 6 * swing, 52, 12, 8, 4), darker(c.boots, 0.3)),
    fill(rounded(27 + 6 * swing, 52, 12, 8, 4), c.boots),
    fill(rounded(23, 33, 18, 16, 6), c.shirt),
    shaded(rounded(22.5, 42, 19, 12, [3, 3, 5, 5]), c.overalls, darker(c.overalls, 0.2)),
    stroke(swing ? 'M32 39l12 1' : 'M32 39l3 6', darker(c.shirt, 0.12), 7),
    fill(swing ? oval(48, 40, 3.8) : oval(36.5, 48, 3.6), c.skin),
    fill(oval(32, 24.5, 13, 12) + oval(45, 27.5, 2.8), c.skin),
    fill('M19 20h11q0 10-7 13q-5-5-4-13z', c.hair),
    fill(oval(29.5, 26.5, 2.8), c.skin),
    fill(oval(39.5, 25.5, 1.9, 2.4), c.ink),
    fill(oval(36.5, 30.5, 2.4, 1.6), c.shirt, 0.45),
    shaded('M18 19.5a14 15 0 0 1 28 0z', lighter(c.hat, 0.3), c.hat),
    fill(rounded(16.5, 17.5, 36, 4.5, 2.2), darker(c.hat, 0.14)),
  ].join('')
}

export function keeper(facing: Direction, pose: Pose, palette: Palette): Sprite {
  const colours = coloursOf(palette)
  const swing = SWING[pose]
  const body =
    facing === 'up' || facing === 'down'
      ? fromFrontOrBack(colours, swing, facing === 'down')
      : fromTheSide(colours, swing)
  const turned = facing === 'left' ? `<g transform="translate(64 0) scale(-1 1)">${body}</g>` : body
  return sprite(64, 64, fill(oval(32, 58, 18, 5), palette.ink, 0.5), turned)
}
