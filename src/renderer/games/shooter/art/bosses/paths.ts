// Bosses are drawn around the origin, and most paths describe only the right half.
import { tenths } from '../markup'

/** Each letter stands for one of a command's numbers: `x` is negated by a mirror, and `s` is an arc's sweep. */
const ARGUMENTS: Readonly<Record<string, string>> = { h: 'x', v: '.', a: '....sx.' }

/** Returns the mirror image of a path. Unlike a transform, this leaves the light coming from the top left. */
export const flipped = (path: string): string =>
  path.replace(/([a-y])([^a-z]*)/gi, (_, command: string, numbers: string) => {
    const roles = ARGUMENTS[command.toLowerCase()] ?? 'x.'
    const values = (numbers.match(/-?\d*\.?\d+/g) ?? []).map(Number).map((value, i) => {
      const role = roles[i % roles.length]
      return role === 'x' ? -value : role === 's' ? 1 - value : value
    })
    return command + values.join(' ')
  })

/** Joins a path to its mirror image. An open path that starts and ends at x = 0 makes one seamless shape. */
export const both = (path: string): string => path + flipped(path)

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')

/** A corner lies at a radius, and at an angle from straight up that is counted in steps of its pattern. */
type Corner = readonly [radius: number, step: number]

function corners(count: number, index: number, pattern: readonly Corner[]): string {
  const points = pattern.map(([radius, step]) => {
    const angle = ((index + step) / count) * 2 * Math.PI
    return `${tenths(radius * Math.sin(angle))} ${tenths(-radius * Math.cos(angle))}`
  })
  return points.join(' ')
}

/** Returns one outline that repeats a pattern around the origin, such as a gear, a star or a saw. */
export const cog = (count: number, ...pattern: Corner[]): string =>
  `M${repeat(count, (index) => `${corners(count, index, pattern)} `).trim()}z`

/** Returns separate copies of a shape around the origin, such as spokes or blades. */
export const spokes = (count: number, ...pattern: Corner[]): string =>
  repeat(count, (index) => `M${corners(count, index, pattern)}z`)

/** Returns a rectangle with cut corners, from its centre and half its width and height. */
export const block = (x: number, y: number, rx: number, ry: number, cut: number): string =>
  `M${x - rx + cut} ${y - ry}h${2 * (rx - cut)}l${cut} ${cut}v${2 * (ry - cut)}l${-cut} ${cut}h${2 * (cut - rx)}l${-cut} ${-cut}v${2 * (cut - ry)}z`
