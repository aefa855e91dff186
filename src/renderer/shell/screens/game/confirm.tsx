import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { useApp } from '../../app/context'
import { Dialog } from '../../widgets/dialog'
import { gameText } from './text'

function Confirm({ label, run }: { label: string; run: () => Promise<void> }): JSX.Element {
  const { navigator } = useApp()
  const { restart } = gameText()
  return (
    <Dialog title={restart.title}>
      <p>{restart.body}</p>
      <div class="choices">
        <button class="button primary" autofocus onClick={() => navigator.closeDialog()}>
          {restart.cancel}
        </button>
        <button class="button" onClick={() => void run()}>
          {label}
        </button>
      </div>
    </Dialog>
  )
}

export function ConfirmRestart(): JSX.Element {
  const { navigator } = useApp()
  return <Confirm label={messages().commands['game.restart']} run={() => navigator.restartRun()} />
}

export function ConfirmNewPuzzle(): JSX.Element {
  const { navigator } = useApp()
  return <Confirm label={gameText().result.another} run={() => navigator.newPuzzle()} />
}
