import { glow } from '#engine/art/svg'
import type { Point } from '#engine/rules/grid'
import { CLOUD_SHADOW } from './cumulus'
import { moved, radiant } from './paint'
import { polygon, times } from './paths'
import { rolls } from './strip'

/** These run from a slope that faces away from the sun to one that faces it. */
const ROCK = ['#302f70', '#403b7e', '#584880', '#7c5a7c', '#a4726e']
const SNOW = ['#6a6ab4', '#7c78bc', '#a890b8', '#d8ac98', '#f0cc98']

const [SPOKES, RINGS] = [18, 5]

interface Corner extends Point {
  readonly height: number
}

/** Returns how squarely a facet faces the sun, from 0 to 1. */
function sunlight(a: Corner, b: Corner, c: Corner): number {
  const area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)
  const east = ((b.height - a.height) * (c.y - a.y) - (c.height - a.height) * (b.y - a.y)) / area
  const south = ((c.height - a.height) * (b.x - a.x) - (b.height - a.height) * (c.x - a.x)) / area
  return 0.5 + (0.37 * (east + south)) / Math.hypot(east, south, 0.6)
}

/** Draws a mountain from straight above, whose ridges wind out from 0, 0 and sink into cloud 100 units away. */
export function mountain(seed: number): string {
  const roll = rolls(seed * 4099)
  const rises = times(SPOKES, (spoke) => (spoke % 3 === 0 ? roll(14, 26) : roll(-8, 2)))
  const grid = times(RINGS + 1, (ring) =>
    times(SPOKES, (spoke): Corner => {
      const angle = ((spoke + seed + roll(-0.42, 0.42)) / SPOKES) * 2 * Math.PI
      const reach = ring && (ring + roll(-0.36, 0.36)) * (19 + rises[spoke]! / 8)
      const height = 100 - reach + (rises[spoke]! + roll(-3, 3)) * Math.min(1, ring / 3)
      return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach, height }
    }),
  )
  const colours = [...ROCK, ...SNOW]
  const paths = colours.map(() => '')
  const facet = (a: Corner, b: Corner, c: Corner): void => {
    const tone = Math.max(0, Math.min(4, Math.floor(sunlight(a, b, c) * 5)))
    paths[tone + (a.height + b.height + c.height > roll(150, 200) ? ROCK.length : 0)] += polygon([a, b, c])
  }
  for (let ring = 0; ring < RINGS; ring++)
    for (let spoke = 0; spoke < SPOKES; spoke++) {
      const [inner, outer, next] = [grid[ring]!, grid[ring + 1]!, (spoke + 1) % SPOKES]
      facet(inner[spoke]!, outer[spoke]!, outer[next]!)
      if (ring > 0) facet(inner[spoke]!, outer[next]!, inner[next]!)
    }
  return [
    moved(0, 0, 45, glow(34, 0, 116, CLOUD_SHADOW, 0.8, 92)),
    ...colours.map((colour, at) => (paths[at] ? radiant(paths[at], 104, 104, [0.7, colour], [1, colour, 0]) : '')),
  ].join('')
}
