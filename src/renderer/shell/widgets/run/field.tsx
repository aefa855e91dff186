import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { localised, messages } from '#engine/locale'
import { GAMES } from '#shared/games'
import { useApp } from '../../app/context'
import type { ShownRun } from './props'

/** Holds the stage's canvas, and keeps it at one canvas pixel to each of the screen's. */
export function Field({
  shown: { stage, display, game },
  children,
}: {
  shown: ShownRun
  children?: ComponentChildren
}): JSX.Element {
  const { navigator, screens } = useApp()
  const latest = useRef(display)
  latest.current = display
  const field = useRef<HTMLDivElement>(null)

  useLayoutEffect(() => {
    const { canvas } = stage
    // Phaser must hear of a restored context before it is asked to draw.
    const redrawSoon = (): void => latest.current.frames.wake()
    const interrupt = (): void => navigator.interrupt()
    field.current?.prepend(canvas)
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return
      const { width, height } = entry.contentRect
      field.current?.style.setProperty('--pixel', `${1 / devicePixelRatio}px`)
      stage.resize({ width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) })
      latest.current.redraw()
    })
    // Watching the screen's own pixels also catches a move to a display of another density. Safari cannot.
    const box =
      'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? 'device-pixel-content-box' : 'content-box'
    observer.observe(canvas, { box })
    canvas.addEventListener('webglcontextlost', interrupt)
    canvas.addEventListener('webglcontextrestored', redrawSoon)
    return () => {
      observer.disconnect()
      canvas.remove()
      canvas.removeEventListener('webglcontextlost', interrupt)
      canvas.removeEventListener('webglcontextrestored', redrawSoon)
    }
  }, [stage])

  // The `application` role makes a screen reader pass keys on, where it would otherwise read the page with them.
  const inPlay = screens.inPlay.value
  const covered = screens.dialog.value !== undefined
  useLayoutEffect(() => {
    // A dialog that is closing still holds the focus.
    if (inPlay && !covered) queueMicrotask(() => field.current?.focus())
  }, [display, inPlay, covered])

  return (
    <div
      class="field"
      ref={field}
      role="application"
      tabIndex={0}
      aria-label={messages().playfield(localised(GAMES[game].title))}
    >
      {display.view.overlay?.()}
      {children}
    </div>
  )
}
