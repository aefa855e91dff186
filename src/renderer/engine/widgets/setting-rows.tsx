import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import { formatPercent } from '#engine/locale'

interface Row<Value> {
  readonly label: string
  readonly value: Value
  readonly change: (value: Value) => void
}

export function Switch({ label, value, change }: Row<boolean>): JSX.Element {
  return (
    <label class="row">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
    </label>
  )
}

export function TextField({ label, value, change }: Row<string>): JSX.Element {
  return (
    <label class="row">
      <span>{label}</span>
      <input
        class="text-field"
        type="text"
        maxLength={200}
        value={value}
        autocomplete="off"
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
    </label>
  )
}

interface SliderRange {
  readonly min?: number
  readonly max?: number
  readonly step?: number
  readonly format?: (value: number) => string
}

export function Slider({
  label,
  value,
  change,
  min = 0,
  max = 100,
  step = 5,
  format = formatPercent,
}: Row<number> & SliderRange): JSX.Element {
  return (
    <label class="row">
      <span>{label}</span>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={format(value)}
        style={{ '--filled': `${(100 * (value - min)) / (max - min)}%` }}
        onInput={({ currentTarget }) => change(currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{format(value)}</b>
    </label>
  )
}

interface Choices<Value> {
  readonly choices: readonly (readonly [value: Value, name: string, language?: string])[]
}

/** Shows a few choices side by side, because a drop-down list cannot be worked with a pad. */
export function Choice<Value extends string | number>({
  label,
  value,
  change,
  choices,
}: Row<Value> & Choices<Value>): JSX.Element {
  const id = useId()
  return (
    <div class="row" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="segments">
        {choices.map(([choice, name, language]) => (
          <button
            key={choice}
            class="button"
            lang={language}
            aria-pressed={choice === value}
            onClick={() => change(choice)}
          >
            {name}
          </button>
        ))}
      </div>
    </div>
  )
}
