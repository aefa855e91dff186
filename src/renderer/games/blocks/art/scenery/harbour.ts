import { darker, fill, glow, lighter, rounded, shaded, stroke, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import { fastRandom } from '#engine/rules/random'
import { mix } from '#shared/palette'
import { shapeOf } from '../../rules/pieces'
import { box, faded } from '../frames'
import { cumulus, HEIGHT, moon, ripples, scenery, sky, stars, sun, WIDTH, type RandomBelow } from './parts'

const SHORE = 740

interface Light {
  /** The sky runs through these three colours. */
  readonly top: string
  readonly middle: string
  readonly low: string
  readonly lamp: string
  /** A town without a moon has no landmarks at all. */
  readonly moonY?: number
}

/** The evening wears on to dawn as the levels pass. */
const LIGHTS: readonly Light[] = [
  { top: '#191545', middle: '#5a2f7d', low: '#f08a6c', lamp: '#ffd98a', moonY: 250 },
  { top: '#0e1238', middle: '#2f2c7a', low: '#b8569b', lamp: '#ffc9a0', moonY: 200 },
  { top: '#070c26', middle: '#14295e', low: '#2f6fae', lamp: '#ffe7a8', moonY: 150 },
  { top: '#06141f', middle: '#0e3c4d', low: '#2fa391', lamp: '#e2ffc4', moonY: 130 },
  { top: '#1a0b26', middle: '#5c1a45', low: '#e0524d', lamp: '#ffcf70', moonY: 190 },
  { top: '#172554', middle: '#4a5a9c', low: '#f2b377', lamp: '#fff3cf', moonY: 260 },
]

/** The morning wears on to sunset as the levels pass. The sun stands where the moon would. */
const DAYLIGHTS: readonly Light[] = [
  { top: '#8fc4f2', middle: '#e3d3f2', low: '#ffd9b8', lamp: '#fff8e6', moonY: 250 },
  { top: '#74bdf5', middle: '#b9e2fa', low: '#fff0d2', lamp: '#ffffff', moonY: 200 },
  { top: '#58aef0', middle: '#9ad6fa', low: '#e2f6fb', lamp: '#ffffff', moonY: 150 },
  { top: '#62c3dc', middle: '#aeeadf', low: '#f4fbd9', lamp: '#fffff0', moonY: 130 },
  { top: '#a9b4f0', middle: '#fbc9d4', low: '#ffe0a8', lamp: '#fff6dc', moonY: 190 },
  { top: '#c3a8ea', middle: '#ffbfa8', low: '#ffe49a', lamp: '#fff3cf', moonY: 260 },
]

/** Draws a row of towers with stepped roofs. Their windows are `pane` wide, and about a third are lit. */
function towers(random: RandomBelow, tallest: number, pane: number, wall: string, lamp: string): string {
  const [walls, panes]: [string[], string[]] = [[], []]
  const pitch = 2 * pane
  for (let x = -random(30); x < WIDTH;) {
    const columns = 3 + random(4)
    const [width, height] = [columns * pitch + pane, Math.round(tallest * (0.3 + random(70) / 100))]
    const top = SHORE - height
    walls.push(
      box(x, top, width, height),
      box(x + pitch * random(columns - 1), top - pitch, 2 * pitch + pane, pitch + 1),
    )
    if (random(4) === 0) walls.push(box(x + width / 2, top - 5 * pitch, 2, 5 * pitch))
    for (let y = top + pitch; y < SHORE - pitch; y += pitch + 2)
      for (let column = 0; column < columns; column++)
        if (random(10) < 3) panes.push(box(x + pane + column * pitch, y, pane, pane + 2))
    x += width + random(3 * pane)
  }
  return fill(walls.join(''), wall) + fill(panes.join(''), lamp)
}

/** Draws a tower crane, which is lowering a T onto the town. */
function crane(x: number, steel: string, lamp: string): string {
  const jib = 330
  const mast = range(0, 15).map((at) => `M${x} ${jib + 26 * at}l22 13-22 13`)
  const truss = range(0, 11).map((at) => `M${x + 66 - 22 * at} ${jib}l-11-16-11 16`)
  const load = shapeOf('T', 2).map((cell) => rounded(x - 176 + 24 * cell.x, jib + 66 + 24 * cell.y, 22, 22, 3))
  return [
    stroke(`M${x} ${SHORE}V${jib - 20}l11-46 11 46V${SHORE}M${x + 70} ${jib}H${x - 200}l12-16H${x + 70}`, steel, 4),
    stroke(
      [...mast, ...truss, `M${x - 150} ${jib - 16}L${x + 11} ${jib - 66}L${x + 66} ${jib - 16}`].join(''),
      steel,
      2,
    ),
    stroke(`M${x - 141} ${jib}v66l-26 24m26-24 26 24`, steel, 2),
    fill(box(x + 44, jib, 30, 24) + box(x - 16, jib, 20, 22), steel),
    glow(x - 141, jib + 110, 90, lamp, 0.35),
    fill(load.join(''), lamp, 0.9),
  ].join('')
}

const cloud = (x: number, y: number, length: number): string =>
  rounded(x, y, length, 16, 8) +
  rounded(x + 0.2 * length, y - 13, 0.5 * length, 16, 8) +
  rounded(x + 0.45 * length, y + 13, 0.7 * length, 12, 6)

/** Draws a town across the water, as it looks at one stage of the day or the night. */
export const harbour = (stage: number, isDay: boolean): Sprite =>
  isDay ? townByDay(DAYLIGHTS[stage % DAYLIGHTS.length]!) : townByNight(LIGHTS[stage % LIGHTS.length]!)

/** Two wells leave no room for the moon or the crane, and red garbage must stand out, so this town is plain and cool. */
export const contestHarbour = (_stage: number, isDay: boolean): Sprite =>
  isDay
    ? townByDay({ ...DAYLIGHTS[2]!, moonY: undefined })
    : townByNight({ top: '#080f2b', middle: '#1a2f66', low: '#2f8fa3', lamp: '#bfe9f5' })

const reflections = (random: RandomBelow): string =>
  range(0, 11)
    .map((at) => ripples(random, 60 + 135 * at, SHORE, 60))
    .join('')

function townByDay({ top, middle, low, lamp, moonY }: Light): Sprite {
  const random = fastRandom('harbour')
  const near = mix(top, '#4a5596', 0.55)
  const water = reflections(random)
  return scenery(
    sky(SHORE, top, middle, low),
    moonY ? sun(190, moonY, 50) : '',
    cumulus([110, 370, 1.1], [1380, 150, 1], [880, 110, 0.7], [560, 330, 0.9], [330, 110, 0.55]),
    towers(random, 340, 4, mix(middle, near, 0.22), mix(middle, lamp, 0.5)),
    faded(box(0, SHORE - 260, WIDTH, 260), low, 0, 0.7),
    towers(random, 250, 5, mix(low, near, 0.5), mix(low, lamp, 0.5)),
    moonY ? crane(1530, '#d9693c', '#9a6cf0') : '',
    towers(random, 165, 7, near, mix(near, lamp, 0.55)),
    shaded(box(0, SHORE, WIDTH, HEIGHT - SHORE), mix(low, top, 0.55), mix(top, '#2f8fc4', 0.5)),
    stroke(water, lamp, 2.5, 0.45),
    fill(box(0, SHORE - 4, WIDTH, 9), darker(near, 0.2)),
  )
}

function townByNight({ top, middle, low, lamp, moonY }: Light): Sprite {
  const random = fastRandom('harbour')
  const near = darker(top, 0.35)
  const water = reflections(random)
  return scenery(
    sky(SHORE, top, middle, low),
    stars(random, 150, 420),
    moonY ? moon(190, moonY, 54, lighter(lamp, 0.5)) : '',
    fill(
      cloud(90, 290, 230) + cloud(1290, 170, 260) + cloud(900, 90, 200) + cloud(560, 350, 240),
      lighter(low, 0.2),
      0.16,
    ),
    towers(random, 340, 4, mix(middle, low, 0.3), mix(low, lamp, 0.35)),
    faded(box(0, SHORE - 260, WIDTH, 260), low, 0, 0.55),
    towers(random, 250, 5, mix(middle, top, 0.5), mix(middle, lamp, 0.5)),
    moonY ? crane(1530, near, lamp) : '',
    towers(random, 165, 7, near, mix(near, lamp, 0.8)),
    shaded(box(0, SHORE, WIDTH, HEIGHT - SHORE), mix(middle, low, 0.25), near),
    stroke(water, lamp, 2.5, 0.16),
    moonY ? stroke(ripples(random, 190, SHORE, 30), lighter(lamp, 0.5), 3.5, 0.5) : '',
    fill(box(0, SHORE - 4, WIDTH, 9), near),
  )
}
