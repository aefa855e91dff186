import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { waiting } from '../state/journey'
import { dismiss, notices } from '../state/notices'
import { Icon } from '#widgets/icon'

export function Notices(): JSX.Element {
  return (
    <div class="notices">
      {notices.value.map((notice) => (
        <div key={notice.subject} class={`notice ${notice.kind}`}>
          <p role={notice.kind === 'error' ? 'alert' : 'status'}>{notice.text(messages())}</p>
          {notice.offer && (
            <button class="button offer" onClick={() => (dismiss(notice.subject), notice.offer?.run())}>
              {notice.offer.label(messages())}
            </button>
          )}
          <button class="button icon" aria-label={messages().close} onClick={() => dismiss(notice.subject)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
      {waiting.value && (
        <p class="notice news" role="status">
          {messages().waiting}
        </p>
      )}
    </div>
  )
}
