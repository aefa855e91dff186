import type { JSX, Ref } from 'preact'
import { Icon, type IconName } from './icon'

interface Props {
  readonly icon: IconName
  /** The label is the button's tooltip, and its name for a screen reader. */
  readonly label: string
  readonly press: () => void
  readonly disabled?: boolean
  /** A button that opens something in place says here whether that is open. */
  readonly expanded?: boolean
  readonly buttonRef?: Ref<HTMLButtonElement>
}

/** Shows a button that has only an icon. */
export function IconButton({ icon, label, press, disabled, expanded, buttonRef }: Props): JSX.Element {
  return (
    <button
      ref={buttonRef}
      class="button icon"
      aria-label={label}
      aria-expanded={expanded}
      title={label}
      disabled={disabled}
      onClick={press}
    >
      <Icon name={icon} />
    </button>
  )
}
