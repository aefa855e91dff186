import type { JSX } from 'preact'

interface Props {
  /** The title is the chart's caption, and its name for a screen reader. */
  readonly title: string
  readonly values: readonly number[]
  readonly format: (value: number) => string
  /** These labels stand under the chart's two ends. */
  readonly ends: readonly [string, string]
}

/** The chart is drawn in a box of this size, which is stretched to fit. */
const WIDTH = 100
const HEIGHT = 40
/** The line keeps clear of the box's edges, so that its stroke is not cut off. */
const BASELINE = HEIGHT - 1
const RISE = HEIGHT - 3
/** A screen reader is told only this many of the latest values. */
const SPOKEN_VALUES = 24

/** Draws a line through evenly spaced values, from a baseline of zero. */
export function Chart({ title, values, format, ends }: Props): JSX.Element {
  const top = values.reduce((max, value) => Math.max(max, value), 0)
  const heights = (values.length === 1 ? [...values, ...values] : values).map(
    (value) => BASELINE - (top && (RISE * value) / top),
  )
  const line = heights.map((y, index) => `${(WIDTH * index) / (heights.length - 1)},${y}`).join(' ')
  return (
    <figure class="chart">
      <figcaption>
        <span>{title}</span>
        <b>{format(top)}</b>
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title}: ${values.slice(-SPOKEN_VALUES).map(format).join('; ')}`}
      >
        <polygon points={`0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}`} />
        <polyline points={line} />
      </svg>
      <p aria-hidden="true">
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </p>
    </figure>
  )
}
