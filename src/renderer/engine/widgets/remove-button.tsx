import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { messages } from '../locale'
import { Icon } from './icon'

/** Shows a button whose first press asks for confirmation, and whose second press removes. */
export function RemoveButton({ label, remove }: { label: string; remove: () => void }): JSX.Element {
  const [asking, setAsking] = useState(false)
  function press(): void {
    setAsking(!asking)
    if (asking) remove()
  }
  return (
    <button
      class={asking ? 'button primary' : 'button icon'}
      aria-label={asking ? undefined : label}
      title={label}
      onBlur={() => setAsking(false)}
      onClick={press}
    >
      {asking ? messages().confirmRemoval : <Icon name="remove" />}
    </button>
  )
}
