import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { interrupt, sitting as current } from '../state/arcade'
import type { SittingProps } from './props'

const redraw = (): void => current.peek()?.play.redraw()
/** Phaser must hear of a restored context before it is asked to draw. */
const redrawSoon = (): void => current.peek()?.play.frames.wake()

/** Holds the stage's canvas, and keeps it at one canvas pixel to each of the screen's. */
export function Field({ sitting: { stage, play } }: SittingProps): JSX.Element {
  const field = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const { canvas } = stage
    field.current?.prepend(canvas)
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return
      const { width, height } = entry.contentRect
      field.current?.style.setProperty('--pixel', `${1 / devicePixelRatio}px`)
      stage.resize({ width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) })
      redraw()
    })
    // Watching the screen's own pixels also catches a move to a display of another density. Safari cannot.
    const box =
      'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? 'device-pixel-content-box' : 'content-box'
    observer.observe(canvas, { box })
    canvas.addEventListener('webglcontextlost', interrupt)
    canvas.addEventListener('webglcontextrestored', redrawSoon)
    return () => {
      observer.disconnect()
      canvas.removeEventListener('webglcontextlost', interrupt)
      canvas.removeEventListener('webglcontextrestored', redrawSoon)
    }
  }, [stage])

  return (
    <div class="field" ref={field}>
      {play.view.overlay?.()}
    </div>
  )
}
