// What happened is red and dashed or crossed, and the better way is green and solid. Each mark has a dark rim.
import { fill, oval, stroke } from '#engine/art/svg'
import { distance, heading } from '#engine/rules/angles'
import type { Point } from '#engine/rules/grid'
import type { Theme } from '#engine/theme'

/** A pen's `size` is the width of its line, which follows the size of the picture. */
export interface Pen {
  readonly theme: Theme
  readonly size: number
}

const pathOf = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`

const middleOf = ([a, b]: readonly [Point, Point]): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })

const rimmed = (path: string, colour: string, width: number, { theme }: Pen): string =>
  stroke(path, theme.ink, 1.8 * width, 0.75) + stroke(path, colour, width)

const dashed = (drawing: string, { size }: Pen): string =>
  `<g stroke-dasharray="${1.4 * size} ${2.4 * size}">${drawing}</g>`

/** The dashes are laid one by one, since those of a track that doubles back would run together into a solid line. */
export function playedLine(track: readonly Point[], pen: Pen): string {
  const dashes: (readonly [Point, Point])[] = []
  track.slice(1).forEach((to, index) => {
    const from = track[index]!
    for (let gone = 0; gone < distance(from, to); gone++) {
      const way = heading(from, to)
      const at = (along: number): Point => ({ x: from.x + along * way.x, y: from.y + along * way.y })
      const dash = [at(gone - 0.6 * pen.size), at(gone + 0.6 * pen.size)] as const
      if (dashes.every((other) => distance(middleOf(other), at(gone)) > 3.5 * pen.size)) dashes.push(dash)
    }
  })
  return rimmed(dashes.map(pathOf).join(''), pen.theme.red, 0.85 * pen.size, pen)
}

export const playedRing = ({ x, y }: Point, radius: number, pen: Pen): string =>
  dashed(rimmed(oval(x, y, radius), pen.theme.red, 0.7 * pen.size, pen), pen)

export function cross({ x, y }: Point, pen: Pen): string {
  const arm = 2.2 * pen.size
  return rimmed(
    `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
    pen.theme.red,
    pen.size,
    pen,
  )
}

export const betterRing = ({ x, y }: Point, radius: number, pen: Pen): string =>
  fill(oval(x, y, radius), pen.theme.green, 0.16) + rimmed(oval(x, y, radius), pen.theme.green, 0.7 * pen.size, pen)

export const blast = (at: Point, radius: number, pen: Pen): string =>
  [1.5, 2.1, 2.8]
    .map((grown) => stroke(oval(at.x, at.y, grown * radius), pen.theme.green, 0.5 * pen.size, 1.05 - grown / 3.4))
    .join('') +
  fill(oval(at.x, at.y, radius), pen.theme.ink, 0.8) +
  betterRing(at, radius, pen)

/** Draws an arrow along a track, which stops `gap` short of its end. A track that is too short for one gets nothing. */
export function betterArrow(track: readonly Point[], gap: number, pen: Pen): string {
  const end = track.at(-1)!
  const length = 3 * pen.size
  const shaft = track.slice(0, 1 + track.findLastIndex((point) => distance(point, end) > gap + length))
  if (shaft.length === 0) return ''
  const way = heading(shaft.at(-1)!, end)
  const at = (back: number, aside = 0): Point => ({
    x: end.x - back * way.x + aside * way.y,
    y: end.y - back * way.y - aside * way.x,
  })
  const head = `${pathOf([at(gap), at(gap + length, 0.6 * length), at(gap + length, -0.6 * length)])}z`
  const { ink, green } = pen.theme
  return (
    stroke(head, ink, 0.9 * pen.size, 0.75) +
    rimmed(pathOf([...shaft, at(gap + length)]), green, pen.size, pen) +
    fill(head, green)
  )
}

/** Draws the fading streak that something has left behind it. */
export function streak(from: Point, to: Point, { theme, size }: Pen): string {
  const ends = `x1="${from.x}" y1="${from.y}" x2="${to.x}" y2="${to.y}"`
  const stops = `<stop stop-color="${theme.text}" stop-opacity="0"/><stop offset="1" stop-color="${theme.text}" stop-opacity=".7"/>`
  return `<linearGradient id="streak" gradientUnits="userSpaceOnUse" ${ends}>${stops}</linearGradient>${stroke(pathOf([from, to]), 'url(#streak)', 1.3 * size)}`
}
