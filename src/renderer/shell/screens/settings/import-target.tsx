import type { JSX } from 'preact'
import { formatNumber, messages } from '#engine/locale'
import { Choice } from '#widgets/setting-rows'
import { useApp } from '../../app/context'
import type { ImportPart } from '../../app/files/import-targets'
import { settingsText } from './text'

/** Lets the player pick the profile that one part of a backup goes into. */
export function ImportTarget({ parts, index }: { parts: readonly ImportPart[]; index: number }): JSX.Element {
  const { profiles, loader } = useApp()
  const text = settingsText().backup
  const { backup, target, newId } = parts[index]!
  const name = backup.owner?.name || (parts.length > 1 && messages().players.numbered(formatNumber(index + 1)))
  const free = [...profiles.list.value, ...profiles.removed.filter(({ id }) => id === target)].filter(({ id }) =>
    parts.every((part, other) => other === index || part.target !== id),
  )
  return (
    <Choice
      // The marks keep a name that reads from right to left from disturbing the words around it.
      label={name ? text.importFrom(`\u2068${name}\u2069`) : text.importInto}
      value={target}
      choices={[...free.map((info) => [info.id, profiles.nameOf(info)] as const), [newId, messages().profiles.add]]}
      change={(id) => void loader.backups().then((backups) => backups.retarget(index, id))}
    />
  )
}
