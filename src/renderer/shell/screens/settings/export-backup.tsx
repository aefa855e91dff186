import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import { Avatar } from '../../widgets/avatar'
import { Dialog } from '../../widgets/dialog'
import { settingsText } from './text'

/** Asks whether a backup is to hold every profile, or which one. */
export function ExportBackup(): JSX.Element {
  const { profiles, files, navigator } = useApp()
  const all = profiles.list.value
  function exportOf(ids: readonly string[]): void {
    navigator.closeDialog()
    void files.exportBackup(ids)
  }
  return (
    <Dialog title={messages().commands['file.export']}>
      <p>{settingsText().backup.exportAbout}</p>
      <button class="person" autofocus onClick={() => exportOf(all.map(({ id }) => id))}>
        <span class="avatar guest">
          <Icon name="twoPlayers" />
        </span>
        <bdi>{messages().profiles.everyone}</bdi>
      </button>
      {all.map((info) => (
        <button key={info.id} class="person" onClick={() => exportOf([info.id])}>
          <Avatar profile={info} />
          <bdi>{profiles.nameOf(info)}</bdi>
        </button>
      ))}
    </Dialog>
  )
}
