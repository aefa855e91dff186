import { mix } from '#shared/palette'

interface Ground {
  /** The maze is centred on `middle`, and its rows shrink toward `horizon` from its near edge at `foot`. */
  readonly middle: number
  readonly horizon: number
  readonly foot: number
  /** This is the width of a square in the nearest row. */
  readonly square: number
  readonly top: string
  readonly side: string
  /** The farthest rows fade into this colour. */
  readonly haze: string
}

const RECESSION = 0.085

/** Draws a hedge maze in perspective for an illustration, from rows of `#` and `.`, the farthest first. */
export function hedges(plan: string, { middle, horizon, foot, square, top, side, haze }: Ground): string {
  const rows = plan.split(' ')
  const point = (column: number, row: number, lift: number): string => {
    const scale = 1 / (1 + RECESSION * (rows.length - row))
    const x = middle + (column - rows[0]!.length / 2) * square * scale
    return `${x.toFixed(1)} ${(horizon + (foot - horizon - lift) * scale).toFixed(1)}`
  }
  const height = 0.42 * square
  return rows
    .map((marks, row) => {
      // A hedge is narrower than its square, so it reaches only toward the hedges that it joins.
      const runs = Array.from(marks.matchAll(/#+/g), ({ index, 0: { length } }) => [
        index + 0.2,
        index + length - 0.2,
        row + 0.3,
      ])
      const links = marks
        .split('')
        .flatMap((mark, column) =>
          mark === '#' && rows[row - 1]?.[column] === '#' ? [[column + 0.2, column + 0.8, row - 0.3]] : [],
        )
      const boxes = [...links, ...runs] as [left: number, right: number, back: number][]
      const front = row + 0.8
      const tops = boxes.map(
        ([left, right, back]) =>
          `M${point(left, back, height)} ${point(right, back, height)} ${point(right, front, height)} ${point(left, front, height)}z`,
      )
      const sides = boxes.map(
        ([left, right, back]) =>
          `M${point(left, back, 0)} ${point(right, back, 0)} ${point(right, front, 0)} ${point(left, front, 0)}zM${point(left, front, height)} ${point(right, front, height)} ${point(right, front, 0)} ${point(left, front, 0)}z`,
      )
      const faded = (colour: string): string => mix(colour, haze, 0.55 * (1 - row / rows.length))
      const soft = (path: string, colour: string): string =>
        `<path d="${path}" fill="${colour}" stroke="${colour}" stroke-width="${square / 8}"/>`
      return soft(sides.join(''), faded(side)) + soft(tops.join(''), faded(top))
    })
    .join('')
}
