import { at, repeat } from '#engine/art/illustration'
import { darker, fill, glow, lighter, oval, rounded, sprite, stroke, type Art, type Sprite } from '#engine/art/svg'
import type { Palette } from '#shared/palette'
import { MARKS } from '../rules/maze'
import { box, dashed, outlined, SHADE } from './shapes'

/** A barrier is drawn at heights from 0, which is lowered, up to this. A switch's lever has as many places. */
export const FULL_HEIGHT = 3
export const HEIGHTS = Array.from({ length: FULL_HEIGHT + 1 }, (_, height) => height)

/** The first set of barriers is round with a cross, and the second is square with bars. */
const SETS = [
  { colour: 'pink', radius: 25, emblem: 'M-9-9 9 9M9-9-9 9' },
  { colour: 'cyan', radius: 4, emblem: 'M-11-6h22M-11 6h22' },
] as const

function barrier(set: number, height: number, palette: Palette): Sprite {
  const { radius, emblem } = SETS[set]!
  const colour = palette[SETS[set]!.colour]
  if (height === 0) {
    const socket = rounded(9, 9, 46, 46, Math.min(radius, 23))
    const rim = stroke(socket, SHADE, 8, 0.55) + stroke(socket, colour, 5)
    return sprite(
      64,
      64,
      fill(socket, colour, 0.25),
      dashed(rim, '6 8.45'),
      at(32, 32, stroke(emblem, SHADE, 9, 0.4) + stroke(emblem, colour, 4), 0.6),
    )
  }
  const top = 12 - (10 * height) / FULL_HEIGHT
  return sprite(
    64,
    64,
    outlined(fill(rounded(3, top, 58, 62 - top, radius), darker(colour, 0.5))),
    fill(rounded(3, top, 58, 50 - height, Math.min(radius, 23)), colour),
    stroke(rounded(8, top + 4, 48, 42 - height, Math.min(radius, 19)), lighter(colour, 0.55), 2),
    at(32, top + 24, stroke(emblem, darker(colour, 0.7), 6)),
  )
}

/** Draws a lever. Its knob has the shape and colour of the barriers that are raised. */
function lever(place: number, palette: Palette): Sprite {
  const { colour, radius } = SETS[Math.round(place / FULL_HEIGHT)]!
  const arm =
    fill(box(-2.5, -26, 5, 26), palette.text) + fill(rounded(-9, -38, 18, 18, Math.min(radius - 2, 9)), palette[colour])
  return sprite(
    64,
    64,
    glow(32, 34, 32, palette.gold, 0.55),
    outlined(fill(rounded(9, 44, 46, 13, 5), darker(palette.gold, 0.35))),
    at(32, 45, outlined(arm), 1, -34 + (68 * place) / FULL_HEIGHT),
    outlined(fill('M19 47a13 13 0 0 1 26 0z', palette.gold), 3),
    fill(oval(32, 42, 2.5), SHADE),
  )
}

/** Draws a deck that runs across. It is narrower than a path, so that the way under it shows on both sides. */
function deck(isWalked: boolean, { wood }: Palette): string {
  const rail = (y: number): string =>
    outlined(
      fill(`M-32 ${y}q32-7 64 0v5q-32-7-64 0z${box(-31, y - 3, 6, 10)}${box(25, y - 3, 6, 10)}`, lighter(wood, 0.55)),
      2.5,
    )
  return (
    fill('M-32-18q32-7 64 0v38q-32-7-64 0z', darker(wood, 0.45)) +
    repeat(6, (index) =>
      fill(box(-31.3 + 10.67 * index, -20, 9.3, 37), lighter(wood, [0, 0.1, 0.2, 0.2, 0.1, 0][index]!)),
    ) +
    (isWalked ? fill(oval(-12, -6, 5, 4) + oval(12, 3, 5, 4), darker(wood, 0.65)) : '') +
    rail(-21) +
    rail(15)
  )
}

function bridgeArt(mark: string, turn: number, palette: Palette): Art {
  const tile = (part: string): Sprite => sprite(64, 64, at(32, 32, part, 1, turn))
  const shade = fill(box(-32, -32, 64, 64), SHADE, 0.22) + fill(box(-32, -27, 64, 53), SHADE, 0.3)
  return {
    [`under-${mark}`]: tile(shade),
    [`under-${mark}-walked`]: tile(shade + outlined(fill(oval(-7, -28, 4, 3) + oval(7, 26, 4, 4), palette.orange), 2)),
    [`deck-${mark}`]: tile(deck(false, palette)),
    [`deck-${mark}-walked`]: tile(deck(true, palette)),
  }
}

/** Draws the bridges, and each frame of the switch and the barriers. */
export const mechanismArt = (palette: Palette): Art => ({
  ...bridgeArt(MARKS.bridges[0]!, 0, palette),
  ...bridgeArt(MARKS.bridges[1]!, 90, palette),
  ...Object.fromEntries(
    HEIGHTS.flatMap((height) => [
      [`mark-${MARKS.switch}-${height}`, lever(height, palette)],
      ...SETS.map((_, set) => [`mark-${MARKS.barriers[set]}-${height}`, barrier(set, height, palette)] as const),
    ]),
  ),
})
