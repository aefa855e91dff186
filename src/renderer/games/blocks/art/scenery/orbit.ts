import { darker, fill, glow, lighter, oval, stroke, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import { fastRandom } from '#engine/rules/random'
import { HEIGHT, scenery, sky, stars, type RandomBelow } from './parts'

interface World {
  readonly colour: string
  readonly nebula: string
  readonly at: readonly [x: number, y: number, radius: number]
  readonly ringTilt?: number
}

/** Each section passes another world. */
const WORLDS: readonly World[] = [
  { colour: '#4aa3e8', nebula: '#2f5fc4', at: [500, 1640, 1080] },
  { colour: '#b9c0d8', nebula: '#5a4ab8', at: [190, 620, 290] },
  { colour: '#e8794a', nebula: '#a8386b', at: [1380, 760, 420] },
  { colour: '#e8bf7a', nebula: '#2f7a8f', at: [220, 560, 190], ringTilt: -20 },
  { colour: '#5fd8b4', nebula: '#2f5fc4', at: [1150, 1400, 860] },
  { colour: '#f05f7a', nebula: '#8f2fa8', at: [130, 400, 330], ringTilt: 24 },
  { colour: '#8f7af0', nebula: '#c4478f', at: [1400, 600, 240], ringTilt: -28 },
  { colour: '#7ae0f0', nebula: '#1f8f7a', at: [200, 900, 480] },
  { colour: '#d85fd0', nebula: '#4a3ad0', at: [230, 330, 170], ringTilt: 14 },
  { colour: '#ffc94d', nebula: '#d8532f', at: [800, 1350, 960] },
]

function planet(
  random: RandomBelow,
  { colour, at: [x, y, radius], ringTilt }: World,
  id: string,
  shadow: string,
): string {
  const disc = oval(0, 0, 100)
  // A near planet has more and finer bands, so that they look as wide on screen as a far one's.
  const gap = Math.min(11, 1900 / radius)
  const bands = range(0, Math.ceil(200 / gap)).map((at) => {
    const path = `M-110 ${gap * at - 104}q55 ${4 + (gap * random(10)) / 8} 110 6t110 ${(-gap * random(10)) / 8}`
    return stroke(path, at % 2 ? darker(colour, 0.45) : lighter(colour, 0.45), (gap * (1 + random(7))) / 10, 0.35)
  })
  // Only the top of a near planet is in view, so its night begins sooner.
  const night = `<radialGradient id="night-${id}" cx=".38" cy="0" r="${radius > 800 ? 0.42 : 0.95}"><stop offset=".1" stop-color="${shadow}" stop-opacity=".15"/><stop offset=".9" stop-color="${shadow}" stop-opacity=".92"/></radialGradient>`
  /** The far half of the rings goes behind the planet, and the near half before it. */
  const rings = (sweep: 0 | 1): string =>
    ringTilt === undefined
      ? ''
      : [135, 150, 160, 178]
          .map((reach, at) =>
            stroke(
              `M${-reach} 0A${reach} ${reach / 4.5} 0 0 ${sweep} ${reach} 0`,
              lighter(colour, 0.45),
              at % 2 ? 2 : 5,
              0.55,
            ),
          )
          .join('')
  return [
    `<g transform="translate(${x} ${y}) scale(${radius / 100}) rotate(${ringTilt ?? -8})" stroke-linecap="butt">`,
    glow(0, -6, 150, colour, 0.9),
    rings(1),
    `<clipPath id="${id}"><path d="${disc}"/></clipPath>`,
    `<g clip-path="url(#${id})">${fill(disc, colour)}${bands.join('')}${night}${fill(disc, `url(#night-${id})`)}</g>`,
    stroke(disc, lighter(colour, 0.6), 250 / radius, 0.55),
    rings(0),
    '</g>',
  ].join('')
}

/** Draws the view from one of Master's sections. By day it is seen from inside a bright nebula. */
export function orbit(section: number, isDay: boolean): Sprite {
  const world = WORLDS[Math.min(section, WORLDS.length - 1)]!
  const random = fastRandom(`orbit ${section}`)
  const moonAt = [world.at[0] < 800 ? 1430 : 200, 150 + random(140), 26 + random(30)] as const
  const space = isDay
    ? [lighter(world.nebula, 0.55), lighter(world.nebula, 0.78), lighter(world.colour, 0.8)]
    : ['#04050f', darker(world.nebula, 0.8), darker(world.nebula, 0.62)]
  const [nebula, shadow] = isDay ? ['#ffffff', world.nebula] : [world.nebula, '#050614']
  return scenery(
    sky(HEIGHT, ...space),
    `<g transform="rotate(${random(50) - 25} 800 450)">${glow(800, 380, 1100, nebula, 0.6, 260)}${glow(1300, 360, 420, world.colour, 0.25, 130)}</g>`,
    stars(random, 420, 2 * HEIGHT),
    planet(random, { ...world, colour: lighter(world.nebula, 0.45), at: moonAt, ringTilt: undefined }, 'moon', shadow),
    planet(random, world, 'world', shadow),
  )
}
