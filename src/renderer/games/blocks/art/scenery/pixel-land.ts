import { darker, fill, lighter, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import { fastRandom } from '#engine/rules/random'
import { mix } from '#shared/palette'
import { box } from '../frames'
import { CREAM, RETRO_PALETTES } from '../retro/palettes'
import { crisp, PIXEL, pixelArt } from '../retro/pixel-art'
import { HEIGHT, scenery, WIDTH } from './parts'

const GROUND = 808

// oxfmt-ignore
const LIGHTHOUSE = [
  '.....dd.....', '....dddd....', '...dddddd...', '....dyyd....', '....dyyd....', '..dddddddd..', '...wwwwss...',
  '...wwwwss...', '...aaaabb...', '...aayabb...', '...aaaabb...', '...wwwwss...', '..wwwwwwss..', '..wwwwwwss..',
  '..aaaaaabb..', '..aaayaabb..', '..aaaaaabb..', '..wwwwwwss..', '.wwwwwwwsss.', '.wwwwddwsss.', '.wwwwddwsss.',
  'dddddddddddd',
]
// oxfmt-ignore
const BALLOON = [
  '...awwab...', '.aaawwaabb.', '.aawwwwabb.', 'aaawwwwaabb', 'aaawwwwaabb', 'aaawwwwaabb', '.aawwwwabb.', '..aawwabb..',
  '...awwab...', '...d.y.d...', '...d...d...', '....ddd....', '....ddd....',
]
const CLOUD = [
  '......wwww........',
  '....wwwwwwww.www..',
  '.wwwwwwwwwwwwwwww.',
  'wwwwwwwwwwwwwwwwww',
  '.ssssssssssssssss.',
]
const TREE = ['...d...', '..ddd..', '..ddd..', '.ddddd.', '..ddd..', '.ddddd.', 'ddddddd', '...d...']
const MOON = ['..wwww..', '.wwww...', 'wwww....', 'wwww....', 'wwww....', 'wwwww..w', '.wwwwww.', '..wwww..']
const SUN = ['..wwww..', '.wwwwww.', 'wwwwwwww', 'wwwwwwww', 'wwwwwwww', 'wwwwwwww', '.wwwwww.', '..wwww..']

/** Returns hills whose outline climbs in whole pixels. */
function hills(top: number, height: number, period: number): string {
  const steps = range(0, WIDTH / (2 * PIXEL)).map((at) => {
    const rise = height * (Math.abs(((at / period) % 2) - 1) + 0.12 * Math.sin(at / 2.3))
    return `V${PIXEL * Math.round((top + rise) / PIXEL)}h${2 * PIXEL}`
  })
  return `M0 ${HEIGHT}${steps.join('')}V${HEIGHT}z`
}

/** Draws a coast in pixels, in the palette of one of the retro rules' levels. */
export function pixelLand(level: number, isDay: boolean): Sprite {
  const [first, second, night] = RETRO_PALETTES[level % RETRO_PALETTES.length]!
  const sky = isDay ? mix(night, '#c9f0ff', 0.75) : night
  const random = fastRandom('pixel land')
  const dark = darker(sky, 0.7)
  const colours = { w: CREAM, s: mix(CREAM, sky, 0.45), a: second, b: darker(second, 0.35), y: first, d: dark }
  const put = (rows: readonly string[], x: number, y: number, pixel = PIXEL): string =>
    `<g transform="translate(${x} ${y})">${pixelArt(rows, colours, pixel)}</g>`
  const dashes = (y: number, colour: string, offset: number): string =>
    `<path d="M${offset} ${y}H${WIDTH}" stroke="${colour}" stroke-width="${PIXEL}" stroke-dasharray="${PIXEL}"/>`
  // Each band of the sky is dithered into the one above it.
  const shades = isDay
    ? [0, 0.2, 0.4, 0.6, 0.8].map((share) => mix(sky, CREAM, share))
    : [darker(sky, 0.6), darker(sky, 0.35), sky, mix(sky, second, 0.25), mix(sky, second, 0.55)]
  const bands = shades.map(
    (colour, at) =>
      fill(box(0, 136 * at, WIDTH, HEIGHT), colour) +
      dashes(136 * at - 4, colour, 0) +
      dashes(136 * at - 12, colour, PIXEL),
  )
  const stars = range(1, 70).map(() => box(PIXEL * random(WIDTH / PIXEL), PIXEL * random(48), PIXEL / 2, PIXEL / 2))
  const bricks = range(0, 101).map((at) =>
    box(48 * Math.floor(at / 3) - 24 * (at % 3), GROUND + 20 + 28 * (at % 3), 42, 22),
  )
  return scenery(
    crisp(
      ...bands,
      isDay ? '' : fill(stars.join(''), lighter(first, 0.5), 0.8),
      put(isDay ? SUN : MOON, 152, 96, 12),
      `<g opacity="${isDay ? 1 : 0.5}">${put(CLOUD, 216, 296)}${put(CLOUD, 1384, 136)}${put(CLOUD, 904, 400)}${put(CLOUD, 24, 400)}</g>`,
      put(BALLOON, 1392, 296),
      fill(hills(500, 170, 13), darker(sky, 0.12)),
      fill(hills(650, 80, 21), isDay ? mix(sky, second, 0.6) : darker(sky, 0.48)),
      ...[40, 330, 400, 930, 1010, 1330, 1410, 1490].map((x) => put(TREE, x, GROUND - 8 * 12, 12)),
      put(LIGHTHOUSE, 136, GROUND - 22 * 12, 12),
      fill(box(0, GROUND, WIDTH, HEIGHT - GROUND), dark),
      fill(box(0, GROUND, WIDTH, 12), darker(second, 0.25)),
      fill(bricks.join(''), darker(sky, 0.35)),
    ),
  )
}
