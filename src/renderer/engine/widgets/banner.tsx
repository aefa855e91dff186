import type { ComponentChildren, JSX } from 'preact'

interface Props {
  readonly children?: ComponentChildren
  readonly action?: { readonly label: string; readonly button?: string; readonly run: () => void }
}

/** Shows a line at the foot of the playfield, without interrupting play. */
export function Banner({ children, action }: Props): JSX.Element {
  return (
    <div class="banner-line">
      {children && <p role="status">{children}</p>}
      {action && (
        <button class="button" onMouseDown={(event) => event.preventDefault()} onClick={action.run}>
          {action.label}
          {action.button && <kbd>{action.button}</kbd>}
        </button>
      )}
    </div>
  )
}
