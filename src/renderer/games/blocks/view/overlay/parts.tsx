import type { ComponentChildren, JSX } from 'preact'
import { localised } from '#engine/locale'
import type { Point } from '#engine/rules/grid'
import { COLUMNS } from '../../rules/well'
import { TEXT } from '../../text'
import { WELL, type CellGrid } from '../layout'
import { At } from './at'
import './overlay.css'

/** Lays an overlay on the playfield, so that what is in it can be placed in cells. */
export function overlayStyle({ cell, corner }: CellGrid, pixelRatio: number): Record<string, string> {
  const css = (pixels: number): string => `${pixels / pixelRatio}px`
  return { '--cell': css(cell), left: css(corner.x), top: css(corner.y) }
}

/** Shows about six short rows under the previews. Each is a `p` with a `span` for its label and a `b` for its value. */
export const FiguresPlace = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <div class="figures-place">{children}</div>
)

/** Shows a mode's goal and messages, in up to four lines, on a card in the upper part of the well. */
export const GoalPlace = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <At class="goal-place" at={{ x: WELL.x + 0.4, y: 3.6 }} width={COLUMNS - 0.8}>
    {children}
  </At>
)

/** A board whose rule set has no hold has no `hold` tray. */
export function TrayLabels({ hold, next, previews }: { hold?: Point; next: Point; previews: number }): JSX.Element {
  const { labels } = localised(TEXT)
  return (
    <>
      {hold && (
        <At class="tray-label" at={hold}>
          {labels.hold}
        </At>
      )}
      {previews > 0 && (
        <At class="tray-label" at={next}>
          {labels.next}
        </At>
      )}
    </>
  )
}
