import type { JSX } from 'preact'

export function Facts({ facts }: { facts: readonly (readonly [name: string, value: string])[] }): JSX.Element | null {
  if (facts.length === 0) return null
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
