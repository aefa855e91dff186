import type { JSX } from 'preact'
import { announcement } from '#engine/announce'

/** Passes announcements to a screen reader. It is assertive, so that each move cuts short the words for the last. */
export function Announcer(): JSX.Element {
  const { text, sequence } = announcement.value
  return (
    <div class="unseen" aria-live="assertive" aria-atomic="true">
      <p key={sequence}>{text}</p>
    </div>
  )
}
