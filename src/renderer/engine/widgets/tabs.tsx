import type { JSX } from 'preact'

interface Props<Id extends string | number> {
  readonly ids: readonly Id[]
  readonly chosen: Id
  /** Minor tabs are a second row, under the main ones. */
  readonly minor?: boolean
  readonly label: (id: Id) => string
  readonly choose: (id: Id) => void
}

/** Shows a row of buttons, of which one is chosen. */
export function Tabs<Id extends string | number>({
  ids,
  chosen,
  minor = false,
  label,
  choose,
}: Props<Id>): JSX.Element {
  return (
    <div class={minor ? 'tabs minor' : 'tabs'}>
      {ids.map((id) => (
        <button
          key={id}
          class="button"
          aria-pressed={id === chosen}
          autofocus={!minor && id === chosen}
          onClick={() => choose(id)}
        >
          {label(id)}
        </button>
      ))}
    </div>
  )
}
