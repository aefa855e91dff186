import type { JSX } from 'preact'
import { gameDialog } from '../state/doors'
import { Dialog } from '../widgets/dialog'

/** A dialog of a game's own. */
export function GameDialog(): JSX.Element | null {
  const shown = gameDialog.value
  if (!shown) return null
  return (
    <Dialog key={shown} class={shown.class} title={shown.title()}>
      {shown.body()}
    </Dialog>
  )
}
