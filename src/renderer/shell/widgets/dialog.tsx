import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { messages } from '#engine/locale'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../app/context'
import { Announcer } from './announcer'
import { NoticeList } from './notices'

interface Props {
  readonly title: string
  readonly class?: string
  readonly children: ComponentChildren
}

export function Dialog({ title, class: className, children }: Props): JSX.Element {
  const { navigator } = useApp()
  const element = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const modal = element.current
    modal?.showModal()
    // Left to itself, a browser would put the focus on Close.
    if (!modal?.querySelector('[autofocus]'))
      modal?.querySelector<HTMLElement>('.dialog-body :is(button, input)')?.focus()
    // Closing the dialog, and not just removing it, gives the focus back to where it was.
    return () => modal?.close()
  }, [])
  return (
    <dialog
      ref={element}
      class={className}
      aria-labelledby="dialog-title"
      onCancel={() => navigator.closeDialog()}
      onPointerDown={({ target }) => target === element.current && navigator.closeDialog()}
    >
      <header>
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon="close" label={messages().close} onClick={() => navigator.closeDialog()} />
      </header>
      <div class="dialog-body">{children}</div>
      {/* The dialog has its own notices and announcer, because all that is outside a modal dialog is out of reach. */}
      <NoticeList />
      <Announcer />
    </dialog>
  )
}
