import type { JSX } from 'preact'

interface Props {
  /** The title is the chart's caption, and its name for a screen reader. */
  readonly title: string
  readonly values: readonly number[]
  readonly format: (value: number) => string
  /** These labels stand under the chart's two ends. */
  readonly ends: readonly [string, string]
}

/** Draws a line through evenly spaced values, from a baseline of zero. */
export function Chart({ title, values, format, ends }: Props): JSX.Element {
  const top = values.reduce((max, value) => Math.max(max, value), 0)
  const heights = (values.length === 1 ? [...values, ...values] : values).map(
    (value) => 39 - (top && (37 * value) / top),
  )
  const line = heights.map((y, index) => `${(100 * index) / (heights.length - 1)},${y}`).join(' ')
  return (
    <figure class="chart">
      <figcaption>
        <span>{title}</span>
        <b>{format(top)}</b>
      </figcaption>
      <svg
        viewBox="0 0 100 40"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${title}: ${values.slice(-24).map(format).join('; ')}`}
      >
        <polygon points={`0,40 ${line} 100,40`} />
        <polyline points={line} />
      </svg>
      <p aria-hidden="true">
        <span>{ends[0]}</span>
        <span>{ends[1]}</span>
      </p>
    </figure>
  )
}
