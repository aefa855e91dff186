import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatNumber, localised } from '#engine/locale'
import { useLoaded } from '#engine/use-loaded'
import { IconButton } from '#widgets/icon-button'
import { Picture } from '#widgets/picture'
import { RemoveButton } from '#widgets/remove-button'
import { TextField } from '#widgets/setting-rows'
import { thumbnail } from '../art/thumbnail'
import { useFocusFallback } from '../library/dialogs/use-focus-fallback'
import type { LevelContent } from '../library/level-content'
import { ownLevels } from '../library/sets'
import { flawOf, trimRows } from '../rules/board'
import { TEXT } from '../text/play'
import { showEditor } from './editor'
import { removeOwnLevel, renameOwnLevel } from './own-level-changes'
import './own-levels.css'

function RenameForm({ initial, done }: { initial: string; done: (title: string) => void }): JSX.Element {
  const [title, setTitle] = useState(initial)
  const form = useRef<HTMLFormElement>(null)
  const text = localised(TEXT)
  useLayoutEffect(() => {
    const input = form.current?.querySelector('input')
    input?.focus()
    input?.select()
  }, [])
  function submit(event: Event): void {
    event.preventDefault()
    done(title.trim())
  }
  return (
    <form ref={form} onSubmit={submit}>
      <TextField label={text.editor.title} value={title} change={setTitle} />
      <button class="button primary">{text.ownLevels.done}</button>
    </form>
  )
}

interface RowProps {
  readonly host: Host
  readonly level: LevelContent & { readonly id: string }
  readonly number: number
}

function Row({ host, level, number }: RowProps): JSX.Element {
  const [isRenaming, setRenaming] = useState(false)
  const renameButton = useRef<HTMLButtonElement>(null)
  const { ownLevels: text, library, flaws } = localised(TEXT)
  const rows = trimRows(level.rows)
  const flaw = flawOf(rows)
  const name = level.title || text.untitled(formatNumber(number))
  function rename(title: string): void {
    void renameOwnLevel(host, level.id, title)
    renameButton.current?.focus()
    setRenaming(false)
  }
  return (
    <li class="entry">
      <button class="tile" title={text.edit(name)} onClick={() => void showEditor(host, level)}>
        <Picture key={rows.join()} class="thumbnail" draw={(theme) => thumbnail(rows, theme)} />
        <b>{name}</b>
        <span>{flaw ? flaws[flaw] : level.author && library.by(level.author)}</span>
      </button>
      <IconButton
        ref={renameButton}
        icon="edit"
        label={text.rename(name)}
        aria-expanded={isRenaming}
        onClick={() => setRenaming(!isRenaming)}
      />
      <RemoveButton label={library.remove(name)} remove={() => void removeOwnLevel(host, level.id)} />
      {isRenaming && <RenameForm initial={level.title} done={rename} />}
    </li>
  )
}

function OwnLevels({ host }: { host: Host }): JSX.Element {
  const levels = useLoaded(() => ownLevels(host), [host.blobs.revision])
  const text = localised(TEXT).ownLevels
  useFocusFallback('.own-levels .tile')
  return (
    <>
      <p class="quiet">{levels?.length === 0 ? text.none : text.about}</p>
      <ul class="own-levels">
        {levels?.map((level, index) => (
          <Row key={level.id} host={host} level={level} number={index + 1} />
        ))}
      </ul>
    </>
  )
}

/** Lists every level in My Levels, playable or not, to be opened in the editor, renamed or removed. */
export function showOwnLevels(host: Host): void {
  host.openDialog({ class: 'wide', title: () => localised(TEXT).library.mine, body: () => <OwnLevels host={host} /> })
}
