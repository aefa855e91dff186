import type { JSX } from 'preact'
import { formatDate } from '#engine/locale'
import type { Trend } from '#engine/trend'
import { Icon } from '#widgets/icon'
import { recordsText } from './text'
import { bestToWorst, type Week } from './weeks'
import './week-chart.css'

const SERIES = ['typical', 'best'] as const
const MAX_RUN_DOTS = 240
const MAX_WEEKS_WITH_LARGE_DOTS = 26
/** The scale reaches this share of the runs, so that a few very bad ones do not flatten the rest. */
const SHOWN_SHARE = 0.9

/** Returns the values at the top of the chart and at its foot. The better one is at the top, even if it is lower. */
function scaleOf(weeks: readonly Week[], { best }: Trend): [top: number, foot: number] {
  const all = bestToWorst(
    weeks.flatMap(({ values }) => values),
    best,
  )
  const shown = [all[Math.ceil((all.length - 1) * SHOWN_SHARE)]!, ...weeks.flatMap(({ typical }) => typical ?? [])]
  return [all[0]!, bestToWorst(shown, best).at(-1)!]
}

/** Draws each week's best and typical result over its runs. A line never crosses a week with no play. */
function Plot({ weeks, top, foot }: { weeks: readonly Week[]; top: number; foot: number }): JSX.Element {
  const depthOf = (value: number): number => (value === top && top === foot ? 0.5 : (value - top) / (foot - top))
  const x = (week: number): string => `${(100 * week) / weeks.length}%`
  const y = (value: number): string => `${8 + 84 * depthOf(value)}%`
  const runs = weeks.flatMap(({ values }, week) =>
    values.map((value, index) => ({ value, at: week + (index + 1) / (values.length + 1) })),
  )
  const every = Math.ceil(runs.length / MAX_RUN_DOTS)
  const dots = runs.filter(({ value }, index) => index % every === 0 && Math.abs(depthOf(value)) <= 1)
  return (
    <svg aria-hidden="true">
      {weeks.map(({ start, values }, week) => (
        <rect
          key={start}
          class={values.length > 0 ? 'played' : undefined}
          x={x(week + 0.04)}
          width={x(0.92)}
          height="100%"
          rx="3"
        />
      ))}
      {dots.map(({ value, at }) => (
        <circle key={at} class="run" cx={x(at)} cy={y(value)} r="1.5" />
      ))}
      {SERIES.map((name) => (
        <g key={name} class={name}>
          {weeks.map(({ [name]: value }, week) => {
            const next = weeks[week + 1]?.[name]
            if (value === undefined || next === undefined) return null
            return <line key={week} x1={x(week + 0.5)} y1={y(value)} x2={x(week + 1.5)} y2={y(next)} />
          })}
          {weeks.map(
            ({ [name]: value }, week) =>
              value !== undefined && (
                <circle
                  key={-week - 1}
                  cx={x(week + 0.5)}
                  cy={y(value)}
                  r={weeks.length > MAX_WEEKS_WITH_LARGE_DOTS ? 2 : 3.5}
                />
              ),
          )}
        </g>
      ))}
    </svg>
  )
}

/** Charts a trend over some weeks, of which the first and the last have results. */
export function WeekChart({ weeks, trend }: { weeks: readonly Week[]; trend: Trend }): JSX.Element {
  const text = recordsText().weeks
  const { label, format } = trend
  const [top, foot] = scaleOf(weeks, trend)
  const [first, latest] = [weeks[0]!, weeks.at(-1)!]
  return (
    <figure class="week-chart">
      <figcaption>
        <span>{text.title(label)}</span>
        <span class="better" aria-hidden="true">
          <Icon name="up" />
          {text.better}
        </span>
      </figcaption>
      <div class="plot" aria-hidden="true">
        <p class="scale">
          <span>{format(top)}</span>
          {foot !== top && <span>{format(foot)}</span>}
        </p>
        <Plot weeks={weeks} top={top} foot={foot} />
        <p class="ends">
          {first !== latest && <span>{formatDate(first.start)}</span>}
          <span>{first === latest ? text.weekOf(formatDate(latest.start)) : formatDate(latest.start)}</span>
        </p>
      </div>
      <p class="legend" aria-hidden="true">
        <span>{text.latest}</span>
        {SERIES.toReversed().map((name) => (
          <span key={name} class={name}>
            {text[name]} <b>{format(latest[name]!)}</b>
          </span>
        ))}
      </p>
      <ul class="unseen">
        {weeks.toReversed().map(
          ({ start, values, best, typical }) =>
            best !== undefined && (
              <li key={start}>
                {text.weekOf(formatDate(start))}: {text.spoken(values.length, format(best), format(typical!))}
              </li>
            ),
        )}
      </ul>
    </figure>
  )
}
