import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { words } from '#engine/locale'
import { openText } from '../state/files'
import { Dialog } from '../widgets/dialog'

/** For a phone, which can paste only into a field. */
export function Paste(): JSX.Element {
  const [text, setText] = useState('')
  const { commands, files } = words()
  return (
    <Dialog title={commands['file.paste']}>
      <label for="pasted">{files.pasteHere}</label>
      <textarea
        id="pasted"
        class="text-field"
        rows={7}
        wrap="off"
        autofocus
        spellcheck={false}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button class="button primary" disabled={text.trim() === ''} onClick={() => void openText(text)}>
        {commands['file.open']}
      </button>
    </Dialog>
  )
}
