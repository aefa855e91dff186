import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { localised } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { TEXT } from '../text'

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
      {asking ? localised(TEXT).library.confirm : <Icon name="remove" />}
    </button>
  )
}
