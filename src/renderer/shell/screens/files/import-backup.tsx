import type { JSX } from 'preact'
import { ITEM_KINDS, type ItemKind, type Verdict } from '#engine/backup/items'
import { formatList, formatNumber, language, messages } from '#engine/locale'
import { useApp } from '../../app/context'
import type { ImportDialogState } from '../../app/screen-state'
import { Dialog } from '../../widgets/dialog'
import { settingName } from './setting-name'

export function ImportBackup({ dialog }: { dialog: ImportDialogState }): JSX.Element {
  const { files, navigator } = useApp()
  const { backup: text, cancel } = messages()
  const { counts, settingsLeftOut } = dialog.plan
  const made = new Intl.DateTimeFormat(language.value, { dateStyle: 'long' }).format(dialog.backup.madeAt)
  const inFile = (kind: ItemKind): number => Object.values(counts[kind]).reduce((sum, count) => sum + count)
  // Settings are named one by one instead.
  const listed = (verdict: Verdict): string =>
    formatList(
      ITEM_KINDS.filter((kind) => kind !== 'settings' && counts[kind][verdict] > 0).map(
        (kind) => `${text.kinds[kind]}\u00a0(${formatNumber(counts[kind][verdict])})`,
      ),
    )
  const settings = formatList([...new Set(settingsLeftOut.map(settingName))])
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
          {ITEM_KINDS.filter((kind) => inFile(kind) > 0).map((kind) => (
            <tr key={kind}>
              <th scope="row">{text.kinds[kind]}</th>
              <td>{formatNumber(inFile(kind))}</td>
              <td>{formatNumber(counts[kind].added + counts[kind].both)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!dialog.whole && <p role="alert">{text.partlyDamaged}</p>}
      <p>{text.merging}</p>
      {listed('both') && <p>{text.keptBoth(listed('both'))}</p>}
      {listed('left-out') && <p>{text.leftOut(listed('left-out'))}</p>}
      {settings && <p>{text.settingsLeftOut(settings)}</p>}
      <div class="choices">
        <button class="button primary" autofocus onClick={() => void files.importBackup(dialog.backup)}>
          {text.import}
        </button>
        <button class="button" onClick={() => navigator.closeDialog()}>
          {cancel}
        </button>
      </div>
    </Dialog>
  )
}
