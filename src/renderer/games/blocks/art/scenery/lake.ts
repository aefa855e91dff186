import { fill, glow, oval, shaded, stroke, type Sprite } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import { fastRandom } from '#engine/rules/random'
import { box, faded } from '../frames'
import { crisp } from '../retro/pixel-art'
import { cumulus, HEIGHT, moon, ridge, ripples, scenery, sky, stars, sun, WIDTH, type RandomBelow } from './parts'

const SHORE = 680
const LAMP = '#ffd98a'

// oxfmt-ignore
const NIGHT = {
  rock: '#3f6f9e', snow: '#b9dcec', shade: 0.45, mist: '#58b5b8', hills: '#143a55', shallows: '#23697c',
  depths: '#0a1c33', farPines: '#0b2236', bank: '#061019', cabin: '#061019',
}
// oxfmt-ignore
const DAY: typeof NIGHT = {
  rock: '#93b2dc', snow: '#ffffff', shade: 0.16, mist: '#eefaf4', hills: '#86c2a6', shallows: '#b4ecec',
  depths: '#58b4dc', farPines: '#4f9c80', bank: '#3f9468', cabin: '#9c4a32',
}

/** Draws a curtain of the northern lights, as upright rays that stand on a wave. */
function aurora(random: RandomBelow, foot: number, phase: number, colour: string): string {
  const id = `aurora${colour.slice(1)}`
  const stop = (offset: number, opacity: number): string =>
    `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`
  const rays = range(0, WIDTH / 8).map((at) => {
    const height = 150 + 50 * Math.sin(at / 7 + phase) + random(36)
    return fill(
      box(8 * at, Math.round(foot + 70 * Math.sin(at / 22 + phase) - height), 8, Math.round(height)),
      `url(#${id})`,
    )
  })
  return `<linearGradient id="${id}" x2="0" y2="1">${stop(0, 0)}${stop(0.85, 0.34)}${stop(1, 0)}</linearGradient>${crisp(...rays)}`
}

function peak(x: number, height: number, { rock, snow, shade }: typeof NIGHT): string {
  const [top, half] = [SHORE - height, 1.05 * height]
  const unit = height / 10
  return [
    fill(`M${x - half} ${SHORE}L${x} ${top}L${x + half} ${SHORE}z`, rock),
    fill(
      `M${x} ${top}l${3.15 * unit} ${3 * unit}l${-1.6 * unit} ${-0.4 * unit}l${-unit} ${1.2 * unit}l${-1.3 * unit} ${-1.1 * unit}l${-2.8 * unit} ${0.7 * unit}z`,
      snow,
    ),
    fill(
      `M${x} ${top}L${x + half} ${SHORE}H${x + 2 * unit}l${-2.4 * unit} ${-4.5 * unit}l${unit} ${-2.5 * unit}z`,
      '#0c2444',
      shade,
    ),
  ].join('')
}

const pine = (x: number, foot: number, height: number): string =>
  range(0, 3)
    .map((tier) => {
      const half = height * (0.1 + 0.05 * tier)
      return `M${x} ${foot - height * (1 - 0.19 * tier)}l${half} ${0.36 * height}h${-2 * half}z`
    })
    .join('') + box(x - height / 50, foot - height / 8, height / 25, height / 8)

const cabin = (x: number, y: number, colour: string): string =>
  glow(x + 40, y - 20, 110, LAMP, 0.35) +
  fill(`M${x} ${y}v-42h-10l50-38 14 11v-15h11v23l25 19h-10v42z`, colour) +
  fill(box(x + 14, y - 36, 16, 16) + box(x + 48, y - 36, 16, 30), LAMP)

/** Draws a mountain lake, for the modes that are played without hurry. */
export function lake(_stage: number, isDay: boolean): Sprite {
  const colours = isDay ? DAY : NIGHT
  const random = fastRandom('lake')
  const farPines = range(0, 110).map((at) => pine(15 * at + random(10), SHORE + 4, 26 + random(30)))
  const nearPines = [20, 95, 160, 1450, 1520, 1585].map((x) => pine(x, 850, 200 + random(150)))
  const fireflies = range(1, 26).map(() => oval(random(WIDTH), 700 + random(170), 2))
  const heavens = isDay
    ? [
        sky(SHORE, '#6cb8f2', '#b5e1fa', '#fdf3dc'),
        sun(1450, 170, 42),
        cumulus([60, 200, 1.1], [420, 130, 0.7], [1000, 250, 0.9]),
      ]
    : [
        sky(SHORE, '#070d26', '#10305a', '#2a7f8f'),
        stars(random, 220, 520),
        aurora(random, 300, 0.6, '#5cf0b4'),
        aurora(random, 220, 3.4, '#9d8bff'),
        moon(1420, 150, 36, '#eaf6ff'),
      ]
  return scenery(
    ...heavens,
    peak(640, 250, colours) + peak(1080, 280, colours) + peak(1400, 350, colours) + peak(230, 380, colours),
    faded(box(0, SHORE - 170, WIDTH, 170), colours.mist, 0, 0.5),
    fill(ridge(random, SHORE, 110, 130), colours.hills),
    shaded(box(0, SHORE, WIDTH, HEIGHT - SHORE), colours.shallows, colours.depths),
    fill(farPines.join(''), colours.farPines),
    stroke(
      [300, 560, 900, 1150, 1420].map((x) => ripples(random, x, SHORE, 130)).join(''),
      '#b4ffe6',
      2.5,
      isDay ? 0.7 : 0.2,
    ),
    fill('M0 800q220-20 400 44t160 56H0zM1600 800q-200 0-330 60t-150 40h480z' + nearPines.join(''), colours.bank),
    cabin(220, 822, colours.cabin),
    isDay ? '' : fill(fireflies.join(''), LAMP, 0.75),
  )
}
