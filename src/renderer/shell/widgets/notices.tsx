import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../app/context'

export function NoticeList(): JSX.Element {
  const { notices, screens } = useApp()
  return (
    <div class="notices">
      {notices.shown.value.map((notice) => (
        <div key={notice.subject} class={`notice ${notice.kind}`}>
          <p role={notice.kind === 'error' ? 'alert' : 'status'}>{notice.text(messages())}</p>
          {notice.progress && <progress aria-label={notice.text(messages())} value={notice.progress} />}
          {notice.offer && (
            <button
              class="button offer"
              onClick={() => {
                notices.dismiss(notice.subject)
                notice.offer?.run()
              }}
            >
              {notice.offer.label(messages())}
            </button>
          )}
          <IconButton icon="close" label={messages().close} onClick={() => notices.dismiss(notice.subject)} />
        </div>
      ))}
      {screens.waiting.value && (
        <p class="notice news" role="status">
          {messages().waiting}
        </p>
      )}
    </div>
  )
}
