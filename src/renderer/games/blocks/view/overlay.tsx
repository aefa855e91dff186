import type { JSX } from 'preact'
import { localised } from '#engine/locale'
import { TEXT } from '../text'
import { FIELD, HOLD_TRAY, LABEL_HEIGHT, NEXT_TRAY, type Tray } from './layout'
import './overlay.css'

/** A length in cells. The stylesheet works `--cell` out just as the scene does. */
const cells = (count: number): string => `calc(${count} * var(--cell))`

function TrayLabel({ tray, children }: { tray: Tray; children: string }): JSX.Element {
  return (
    <span
      class="tray-label"
      style={{ left: cells(tray.x), top: cells(tray.y), width: cells(tray.width), height: cells(LABEL_HEIGHT) }}
    >
      {children}
    </span>
  )
}

export function Overlay(): JSX.Element {
  const { labels } = localised(TEXT)
  return (
    <div class="blocks-overlay" aria-hidden="true" style={{ '--columns': FIELD.width, '--rows': FIELD.height }}>
      <TrayLabel tray={HOLD_TRAY}>{labels.hold}</TrayLabel>
      <TrayLabel tray={NEXT_TRAY}>{labels.next}</TrayLabel>
    </div>
  )
}
