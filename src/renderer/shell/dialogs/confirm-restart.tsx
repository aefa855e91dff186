import type { JSX } from 'preact'
import { words } from '#engine/locale'
import { startOver } from '../state/arcade'
import { closeDialog, Dialog } from '../widgets/dialog'

export function ConfirmRestart(): JSX.Element {
  const { restart, commands } = words()
  return (
    <Dialog title={restart.title}>
      <p>{restart.body}</p>
      <div class="choices">
        <button class="button primary" autofocus onClick={closeDialog}>
          {restart.cancel}
        </button>
        <button class="button" onClick={() => void startOver()}>
          {commands['game.restart']}
        </button>
      </div>
    </Dialog>
  )
}
