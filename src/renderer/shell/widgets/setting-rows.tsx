import type { JSX } from 'preact'
import { formatNumber } from '#engine/locale'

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

export function Slider({ label, value, change }: Row<number>): JSX.Element {
  return (
    <label class="row">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={value}
        style={{ '--filled': `${value}%` }}
        onInput={({ currentTarget }) => change(currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{formatNumber(value)}</b>
    </label>
  )
}
