import type { ComponentChildren, JSX } from 'preact'
import type { Point } from '#engine/rules/grid'
import { TRAY_WIDTH } from '../layout'

const cells = (count: number): string => `calc(${count} * var(--cell))`

interface AtProps {
  readonly at: Point
  readonly width?: number
  readonly class: string
  readonly children: ComponentChildren
}

/** Places text on the playfield, in cells. */
export function At({ at, width = TRAY_WIDTH, class: name, children }: AtProps): JSX.Element {
  return (
    <div class={name} style={{ left: cells(at.x), top: cells(at.y), width: cells(width), '--room': cells(width) }}>
      {children}
    </div>
  )
}
