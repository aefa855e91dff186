import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import type { DayMark } from '../../app/daily/daily'

/** Each mark has a shape of its own, so that colour is not all that tells them apart. The metals suit both themes. */
const MARKS: Readonly<Record<DayMark, readonly [path: string, fill: string, edge: string]>> = {
  done: ['M3 13l3-3 4 4 8-9 3 3-11 12z', '#62dc96', '#1d7046'],
  bronze: ['M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16', '#dd935a', '#7d4419'],
  silver: ['M12 2l10 10-10 10L2 12z', '#dbe2f2', '#5b678a'],
  gold: ['M12 1.5l3.3 6.6 7.2 1.1-5.2 5.1 1.2 7.2-6.5-3.4-6.5 3.4 1.2-7.2-5.2-5.1 7.2-1.1z', '#ffd14d', '#8f6400'],
}

export function MarkIcon({ mark }: { mark: DayMark }): JSX.Element {
  const [path, fill, edge] = MARKS[mark]
  return (
    <svg class="icon day-mark" viewBox="0 0 24 24" role="img" aria-label={messages().challenges.marks[mark]}>
      <path d={path} style={{ fill, stroke: edge, strokeWidth: 1.5 }} />
    </svg>
  )
}
