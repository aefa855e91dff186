import type { ButtonHTMLAttributes, JSX } from 'preact'
import { Icon, type IconName } from './icon'

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class'> {
  readonly icon: IconName
  readonly label: string
  readonly class?: string
}

/** Shows a button that has only an icon. Its label is its tooltip, and its name for a screen reader. */
export function IconButton({ icon, label, class: className = '', ...attributes }: Props): JSX.Element {
  return (
    <button class={`button icon ${className}`} aria-label={label} title={label} {...attributes}>
      <Icon name={icon} />
    </button>
  )
}
