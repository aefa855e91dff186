import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { anotherRun, startOver } from '../state/again'
import { closeDialog, Dialog } from '../widgets/dialog'

function Confirm({ label, run }: { label: string; run: () => Promise<void> }): JSX.Element {
  const { restart } = messages()
  return (
    <Dialog title={restart.title}>
      <p>{restart.body}</p>
      <div class="choices">
        <button class="button primary" autofocus onClick={closeDialog}>
          {restart.cancel}
        </button>
        <button class="button" onClick={() => void run()}>
          {label}
        </button>
      </div>
    </Dialog>
  )
}

export const ConfirmRestart = (): JSX.Element => <Confirm label={messages().commands['game.restart']} run={startOver} />

export const ConfirmAnother = (): JSX.Element => <Confirm label={messages().result.another} run={anotherRun} />
