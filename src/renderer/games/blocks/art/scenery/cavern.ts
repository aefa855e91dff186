import { darker, fill, glow, lighter, stroke, type Sprite } from '#engine/art/svg'
import { fastRandom } from '#engine/rules/random'
import { box } from '../frames'
import { HEIGHT, ridge, scenery, sky, stars, WIDTH } from './parts'

const LAMP = '#ffc46b'

/** The air is lit from top to bottom, and the rocks are listed from far to near. By day the sun reaches in. */
const NIGHT = { air: ['#1c1230', '#4a2a52', '#1f4a63'], far: '#33204a', middle: '#1f1533', near: '#0d0914' }
const DAY = { air: ['#ffe2b0', '#fff4dc', '#c9ecec'], far: '#f2c9a0', middle: '#e0a580', near: '#b9765f' }

/** Draws a fan of crystals, which light the rock around them. */
function crystals(x: number, y: number, size: number, colour: string): string {
  const crystal = (angle: number, length: number): string =>
    `<g transform="rotate(${angle})">${fill(`M-15 0V${-length}l15-26 15 26V0z`, colour)}${fill(`M0 0V${-length - 26}l15 26V0z`, darker(colour, 0.4))}${stroke(`M-9-20V${4 - length}`, lighter(colour, 0.7), 2.5, 0.8)}</g>`
  const fan = crystal(-48, 60) + crystal(44, 72) + crystal(-22, 104) + crystal(19, 92) + crystal(-2, 140)
  return `${glow(x, y - 70 * size, 270 * size, colour, 0.4)}<g transform="translate(${x} ${y}) scale(${size})">${fan}</g>`
}

const lantern = (x: number, y: number, iron: string): string =>
  glow(x, y + 22, 170, LAMP, 0.45) +
  fill(box(x - 11, y + 6, 22, 30), LAMP) +
  stroke(`M${x} 0V${y}m-13 6h26l-13-9zm1 0v31h24V${y + 6}`, iron, 4)

/** Draws a mine, for digging. */
export function cavern(_stage: number, isDay: boolean): Sprite {
  const { air, far, middle, near } = isDay ? DAY : NIGHT
  const random = fastRandom('cavern')
  /** Draws one depth of the cave's floor, and of its roof. */
  const rocks = (height: number, step: number, colour: string): string =>
    fill(ridge(random, HEIGHT, height, step), colour) +
    `<g transform="scale(1 -1)">${fill(ridge(random, 0, 0.9 * height, 0.6 * step), colour)}</g>`
  return scenery(
    sky(HEIGHT, ...air),
    stars(random, 70, HEIGHT),
    rocks(430, 110, far),
    crystals(960, 800, 0.6, '#ff8fc8'),
    rocks(290, 90, middle),
    lantern(190, 340, near),
    lantern(1450, 280, near),
    crystals(210, 850, 1.4, '#58d5f5'),
    crystals(1420, 860, 1.2, '#b78fff'),
    rocks(130, 70, near),
    fill(box(0, HEIGHT - 24, WIDTH, 24), near),
  )
}
