import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { messages } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { useApp } from '../../app/context'
import { Dialog } from '../../widgets/dialog'

export function EnterCode(): JSX.Element {
  const { files } = useApp()
  const [code, setCode] = useState('')
  const { commands, challenges } = messages()
  function submit(event: Event): void {
    event.preventDefault()
    void files.openText(code)
  }
  return (
    <Dialog title={challenges.enter}>
      <form class="pair" onSubmit={submit}>
        <input
          class="text-field"
          aria-label={challenges.code}
          autofocus
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget }) => setCode(currentTarget.value)}
        />
        <button class="button primary" disabled={code.trim() === ''}>
          {commands['file.open']}
        </button>
      </form>
    </Dialog>
  )
}

/** Shows a field to paste into, because a phone can paste nowhere else, and a button for a pad or a mouse alone. */
export function Paste(): JSX.Element {
  const { files, platform, notices } = useApp()
  const [text, setText] = useState('')
  const { commands, menu } = messages()
  const openClipboard = (): Promise<void> =>
    platform.readClipboard().then(
      (copied) => files.openText(copied),
      () =>
        notices.notify('error', 'file', (all) => all.files.cannotOpen(all.files.pasted, all.files.problems.unreadable)),
    )
  return (
    <Dialog title={commands['file.paste']}>
      <label for="pasted">{messages().files.pasteHere}</label>
      <textarea
        id="pasted"
        class="text-field"
        rows={7}
        wrap="off"
        autofocus
        spellcheck={false}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="choices">
        <button class="button" onClick={() => void openClipboard()}>
          <Icon name="paste" />
          {menu.roles.paste}
        </button>
        <button class="button primary" disabled={text.trim() === ''} onClick={() => void files.openText(text)}>
          {commands['file.open']}
        </button>
      </div>
    </Dialog>
  )
}
