import type { JSX } from 'preact'
import { formatNumber, language, messages } from '#engine/locale'
import type { Backup } from '#shared/stored/backup'
import { useApp } from '../../app/context'
import type { ImportDialogState } from '../../app/screen-state'
import { Dialog } from '../../widgets/dialog'

const COUNTS = {
  results: ({ results }: Backup) => results.length,
  runs: ({ runs }: Backup) => runs.size,
  blobs: ({ blobs }: Backup) => blobs.size,
  settings: ({ settings }: Backup) => Object.keys(settings).length,
}

export function ImportBackup({ dialog }: { dialog: ImportDialogState }): JSX.Element {
  const { files, navigator } = useApp()
  const { backup: text, cancel } = messages()
  const made = new Intl.DateTimeFormat(language.value, { dateStyle: 'long' }).format(dialog.backup.madeAt)
  return (
    <Dialog class="import" title={text.importTitle}>
      <p class="quiet">{text.made(dialog.fileName, made)}</p>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{text.inFile}</th>
            <th scope="col">{text.toAdd}</th>
          </tr>
        </thead>
        <tbody>
          {(['results', 'runs', 'blobs', 'settings'] as const).map((part) => (
            <tr key={part}>
              <th scope="row">{text[part]}</th>
              <td>{formatNumber(COUNTS[part](dialog.backup))}</td>
              <td>{formatNumber(COUNTS[part](dialog.added))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!dialog.whole && <p role="alert">{text.partlyDamaged}</p>}
      <p>{text.merging}</p>
      <div class="choices">
        <button class="button primary" autofocus onClick={() => files.importBackup(dialog.added)}>
          {text.import}
        </button>
        <button class="button" onClick={() => navigator.closeDialog()}>
          {cancel}
        </button>
      </div>
    </Dialog>
  )
}
