import {
  darker,
  fill,
  glow,
  lighter,
  oval,
  rounded,
  shaded,
  spark,
  sprite,
  stroke,
  type Art,
  type Sprite,
} from '#engine/art/svg'
import { markOf } from '#engine/players'
import type { Theme } from '#engine/theme'
import type { Palette } from '#shared/palette'
import { arcticFox, inLight, redFox } from './fox'
import { diamond, outlined } from './shapes'
import { coloursOf } from './worlds'

/** A plain colour is stretched to any size. */
const plain = (colour: string): Sprite => sprite(16, 16, fill('M-1-1h18v18H-1z', colour))

function shapeOf(player: number, x: number, y: number, radius: number): string {
  if (markOf(player).shape === 'circle') return oval(x, y, radius)
  return diamond(x, y, radius * 1.3)
}

function playerArt(player: number, palette: Palette): Art {
  const colour = palette[markOf(player).colour]
  const figure = player === 1 ? arcticFox(palette) : redFox(palette)
  const ring = shapeOf(player, 32, 32, 13)
  return {
    [`fox-${player}`]: inLight(figure, colour),
    [`token-${player}`]: figure,
    [`trail-${player}`]: sprite(64, 64, outlined(fill(shapeOf(player, 32, 32, 6), colour), 3)),
    [`spark-${player}`]: spark(lighter(colour, 0.2)),
    [`lane-${player}`]: plain(colour),
    [`head-start-${player}`]: sprite(64, 64, fill(ring, palette.ink), stroke(ring, colour, 5)),
  }
}

/** Draws the small lantern that stands for one maze on the track. */
function trackLantern(lit: boolean, { gold, wood, text, stone, deep }: Palette): Sprite {
  const frame = lit ? darker(wood, 0.2) : stone
  const glass = 'M23 25h18l2 20H21z'
  return sprite(
    64,
    64,
    lit ? glow(32, 33, 32, gold, 0.55) : '',
    stroke('M27 17a5 5 0 0 1 10 0', frame, 2.5),
    lit
      ? shaded(glass, lighter(gold, 0.6), gold) + fill('M32 28q6 7 3 11a4 4 0 0 1-6 0q-3-4 3-11z', text)
      : fill(glass, deep),
    fill(`M27 17h10l7 8H20z${rounded(19, 44, 26, 5, 2)}`, frame),
    stroke('M23 25l-2 20M41 25l2 20', frame, 2.5),
  )
}

function crown({ gold, ink }: Palette): Sprite {
  const outline = 'M14 46 10 20l13 11 9-16 9 16 13-11-4 26z'
  return sprite(
    64,
    64,
    stroke(outline, ink, 7),
    shaded(outline, lighter(gold, 0.5), gold),
    stroke('M16 41h32', darker(gold, 0.35), 2.5),
  )
}

/** Draws what a time attack for two adds: each player's fox and trail, the floors, and the track. */
export const versusArt = (worlds: readonly number[], palette: Theme): Art => ({
  ...playerArt(1, palette),
  ...playerArt(2, palette),
  ...Object.fromEntries(worlds.map((world) => [`floor-${world}`, plain(coloursOf(world, palette).ground)])),
  lane: plain(palette.line),
  'lantern-lit': trackLantern(true, palette),
  'lantern-unlit': trackLantern(false, palette),
  crown: crown(palette),
})
