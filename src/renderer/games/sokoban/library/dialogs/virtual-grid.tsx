import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'

interface Props<Item> {
  /** The class gives the grid its columns, and a fixed height for its rows. */
  readonly class: string
  readonly items: readonly Item[]
  readonly draw: (item: Item) => JSX.Element
}

/** One row is drawn beyond each edge, so that the focus has somewhere to go. */
const SPARE_ROWS = 1

/** Shows a grid of any length in a dialog, and draws only the rows that are in sight. */
export function VirtualGrid<Item>({ class: className, items, draw }: Props<Item>): JSX.Element {
  const element = useRef<HTMLDivElement>(null)
  const [view, setView] = useState({ columns: 1, rowHeight: 0, firstRow: 0, endRow: 0 })
  const { columns, rowHeight, firstRow, endRow } = view

  function measure(): void {
    const grid = element.current
    const pane = grid?.closest('.dialog-body')
    if (!grid || !pane) return
    const style = getComputedStyle(grid)
    const height = parseFloat(style.gridAutoRows)
    if (!(height > 0)) return
    const above = pane.getBoundingClientRect().top - grid.getBoundingClientRect().top
    const measured = {
      columns: style.gridTemplateColumns.split(' ').length,
      rowHeight: height,
      firstRow: Math.max(0, Math.floor(above / height) - SPARE_ROWS),
      endRow: Math.max(0, Math.ceil((above + pane.clientHeight) / height)) + SPARE_ROWS,
    }
    setView((last) => (JSON.stringify(last) === JSON.stringify(measured) ? last : measured))
  }
  useLayoutEffect(() => {
    const pane = element.current!.closest('.dialog-body')!
    const observer = new ResizeObserver(measure)
    observer.observe(pane)
    pane.addEventListener('scroll', measure, { passive: true })
    return () => {
      observer.disconnect()
      pane.removeEventListener('scroll', measure)
    }
  }, [])
  useLayoutEffect(measure, [items, view])

  const rows = Math.ceil(items.length / columns)
  const style = { height: `${rows * rowHeight}px`, paddingTop: `${Math.min(firstRow, rows) * rowHeight}px` }
  return (
    // A scroll is reported only at the next frame, which a held key can outrun.
    <div ref={element} class={`shelves ${className}`} style={style} onFocusIn={() => queueMicrotask(measure)}>
      {items.slice(firstRow * columns, endRow * columns).map(draw)}
    </div>
  )
}
