import type { JSX } from 'preact'
import { ITEM_KINDS, type ItemKind, type Verdict } from '#engine/backup/items'
import { formatList, formatNumber, language, messages } from '#engine/locale'
import { useApp } from '../../app/context'
import type { ImportDialogState } from '../../app/navigation/screen-state'
import { Dialog } from '../../widgets/dialog'
import { ImportTarget } from './import-target'
import { settingName } from './setting-name'
import { settingsText } from './text'
import './import-backup.css'

export function ImportBackup({ dialog }: { dialog: ImportDialogState }): JSX.Element {
  const { files, navigator } = useApp()
  const text = settingsText().backup
  const { parts, plans } = dialog
  const count = (kind: ItemKind, ...verdicts: Verdict[]): number =>
    plans.flatMap(({ counts }) => verdicts.map((verdict) => counts[kind][verdict])).reduce((sum, each) => sum + each)
  const made = new Intl.DateTimeFormat(language.value, { dateStyle: 'long' }).format(parts[0]!.backup.madeAt)
  const inFile = (kind: ItemKind): number => count(kind, 'added', 'known', 'both', 'left-out')
  // Settings are named one by one instead.
  const listed = (verdict: Verdict): string =>
    formatList(
      ITEM_KINDS.filter((kind) => kind !== 'settings' && count(kind, verdict) > 0).map(
        (kind) => `${text.kinds[kind]}\u00a0(${formatNumber(count(kind, verdict))})`,
      ),
    )
  const settings = formatList([...new Set(plans.flatMap((plan) => plan.settingsLeftOut.map(settingName)))])
  return (
    <Dialog class="import" title={text.importTitle}>
      <p class="quiet">{text.made(dialog.fileName, made)}</p>
      {parts.map(({ newId }, index) => (
        <ImportTarget key={newId} parts={parts} index={index} />
      ))}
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
              <td>{formatNumber(count(kind, 'added', 'both'))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!dialog.whole && <p role="alert">{text.partlyDamaged}</p>}
      <p>{text.merging}</p>
      {listed('both') && <p>{text.keptBoth(listed('both'))}</p>}
      {listed('left-out') && <p>{text.leftOut(listed('left-out'))}</p>}
      {settings && <p>{text.settingsLeftOut(settings)}</p>}
      <div class="choices foot">
        <button class="button primary" autofocus onClick={() => void files.importBackup(parts)}>
          {text.import}
        </button>
        <button class="button" onClick={() => navigator.closeDialog()}>
          {messages().cancel}
        </button>
      </div>
    </Dialog>
  )
}
