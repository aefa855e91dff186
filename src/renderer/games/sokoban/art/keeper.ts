import { darker, fill, mirrored, oval, rounded, shaded, sprite, stroke, type Art, type Sprite } from '#engine/art/svg'
import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import type { Palette } from '#shared/palette'
import { OUTFIT_IDS, OUTFITS, type Outfit } from './outfits'

const POSES = ['stand', 'stride-a', 'stride-b'] as const
export type Pose = (typeof POSES)[number]

const SWING: Readonly<Record<Pose, number>> = { stand: 0, 'stride-a': 1, 'stride-b': -1 }

function fromFrontOrBack(outfit: Outfit, { ink, red }: Palette, swing: number, side: 'front' | 'back'): string {
  const face = [
    fill(oval(26.5, 26, 1.9, 2.4) + oval(37.5, 26, 1.9, 2.4), ink),
    fill(oval(22.5, 30, 2.4, 1.6) + oval(41.5, 30, 2.4, 1.6), red, 0.45),
    stroke('M29 31q3 2.6 6 0', outfit.hair, 1.5),
  ]
  const head = [
    mirrored(32, fill(oval(18.5, 26, 2.8), outfit.skin)),
    fill(oval(32, 24.5, 13.5, 12), side === 'front' ? outfit.skin : outfit.hair),
    ...(side === 'front' ? face : []),
  ]
  return [
    fill(rounded(22, 51 + 2.5 * swing, 9, 9, 4) + rounded(33, 51 - 2.5 * swing, 9, 9, 4), outfit.boots),
    stroke(`M21 38l-4 ${7 - 2 * swing}M43 38l4 ${7 + 2 * swing}`, outfit.shirt, 7),
    fill(oval(16.5, 47.5 - 2 * swing, 3.6) + oval(47.5, 47.5 + 2 * swing, 3.6), outfit.gloves ?? outfit.skin),
    fill(rounded(20, 33, 24, 16, 6), outfit.shirt),
    shaded(rounded(20.5, 41, 23, 13, [3, 3, 5, 5]), outfit.trousers, darker(outfit.trousers, 0.2)),
    outfit.chest(side),
    ...(outfit.hidesHead ? [] : head),
    outfit.hat(side),
  ].join('')
}

function fromTheSide(outfit: Outfit, { ink, red }: Palette, swing: number): string {
  const head = [
    fill(oval(32, 24.5, 13, 12) + oval(45, 27.5, 2.8), outfit.skin),
    fill('M19 20h11q0 10-7 13q-5-5-4-13z', outfit.hair),
    fill(oval(29.5, 26.5, 2.8), outfit.skin),
    fill(oval(39.5, 25.5, 1.9, 2.4), ink),
    fill(oval(36.5, 30.5, 2.4, 1.6), red, 0.45),
  ]
  return [
    fill(rounded(26 - 6 * swing, 52, 12, 8, 4), darker(outfit.boots, 0.3)),
    fill(rounded(27 + 6 * swing, 52, 12, 8, 4), outfit.boots),
    fill(rounded(23, 33, 18, 16, 6), outfit.shirt),
    shaded(rounded(22.5, 42, 19, 12, [3, 3, 5, 5]), outfit.trousers, darker(outfit.trousers, 0.2)),
    outfit.chest('side'),
    stroke(swing ? 'M32 39l12 1' : 'M32 39l3 6', darker(outfit.shirt, 0.12), 7),
    fill(swing ? oval(48, 40, 3.8) : oval(36.5, 48, 3.6), outfit.gloves ?? outfit.skin),
    ...(outfit.hidesHead ? [] : head),
    outfit.hat('side'),
  ].join('')
}

export function keeper(facing: Direction, pose: Pose, palette: Palette, look = 0): Sprite {
  const outfit = OUTFITS[OUTFIT_IDS[look] ?? 'builder'](palette)
  const swing = SWING[pose]
  const body =
    facing === 'up' || facing === 'down'
      ? fromFrontOrBack(outfit, palette, swing, facing === 'down' ? 'front' : 'back')
      : fromTheSide(outfit, palette, swing)
  const turned = facing === 'left' ? `<g transform="translate(64 0) scale(-1 1)">${body}</g>` : body
  return sprite(64, 64, fill(oval(32, 58, 18, 5), palette.ink, 0.5), turned)
}

/** Draws one look of the keeper in every direction and pose. */
export const keeperArt = (palette: Palette, look?: number): Art =>
  Object.fromEntries(
    DIRECTIONS.flatMap((facing) =>
      POSES.map((pose) => [`keeper-${facing}-${pose}`, keeper(facing, pose, palette, look)]),
    ),
  )
