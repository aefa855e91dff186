import type { JSX } from 'preact'
import { formatNumber, language, messages } from '#engine/locale'
import type { Backup } from '#shared/stored/backup'
import { importBackup, offer } from '../state/files'
import { closeDialog, Dialog } from '../widgets/dialog'

const COUNTS = {
  results: ({ results }: Backup) => results.length,
  runs: ({ runs }: Backup) => runs.size,
  blobs: ({ blobs }: Backup) => blobs.size,
  settings: ({ settings }: Backup) => Object.keys(settings).length,
}

export function ImportBackup(): JSX.Element | null {
  const offered = offer.value
  if (!offered) return null
  const { backup: text, cancel } = messages()
  const made = new Intl.DateTimeFormat(language.value, { dateStyle: 'long' }).format(offered.backup.madeAt)
  return (
    <Dialog class="import" title={text.importTitle}>
      <p class="quiet">{text.made(offered.name, made)}</p>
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
              <td>{formatNumber(COUNTS[part](offered.backup))}</td>
              <td>{formatNumber(COUNTS[part](offered.added))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!offered.whole && <p role="alert">{text.partlyDamaged}</p>}
      <p>{text.merging}</p>
      <div class="choices">
        <button class="button primary" autofocus onClick={() => importBackup(offered)}>
          {text.import}
        </button>
        <button class="button" onClick={closeDialog}>
          {cancel}
        </button>
      </div>
    </Dialog>
  )
}
