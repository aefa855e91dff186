import type { JSX } from 'preact'

interface Props<Id extends string> {
  readonly ids: readonly Id[]
  readonly chosen: Id
  readonly label: (id: Id) => string
  readonly choose: (id: Id) => void
}

/** A row of buttons of which one is chosen. */
export function Tabs<Id extends string>({ ids, chosen, label, choose }: Props<Id>): JSX.Element {
  return (
    <div class="tabs">
      {ids.map((id) => (
        <button
          key={id}
          class="button"
          aria-pressed={id === chosen}
          autofocus={id === chosen}
          onClick={() => choose(id)}
        >
          {label(id)}
        </button>
      ))}
    </div>
  )
}
