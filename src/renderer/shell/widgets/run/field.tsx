import type { ComponentChildren, JSX, RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { localised, messages } from '#engine/locale'
import { scheme } from '#engine/theme'
import { GAMES } from '#shared/games'
import { useApp } from '../../app/context'
import type { ShownRun } from './props'

interface Props {
  readonly shown: ShownRun
  readonly field: RefObject<HTMLDivElement | null>
  /** The canvas fills this element, which is the field itself unless the game fills the window. */
  readonly holder: RefObject<HTMLDivElement | null>
  readonly children?: ComponentChildren
}

const toPixels = (length: number): number => Math.round(length * devicePixelRatio)

/** Marks the playfield, and keeps the stage's canvas at one canvas pixel to each of the screen's. */
export function Field({ shown: { stage, display, game }, field, holder, children }: Props): JSX.Element {
  const { navigator, screens } = useApp()
  const latest = useRef(display)
  latest.current = display

  useLayoutEffect(() => {
    const { canvas } = stage
    // Phaser must hear of a restored context before it is asked to draw.
    const redrawSoon = (): void => latest.current.frames.wake()
    const interrupt = (): void => navigator.interrupt()
    const marker = field.current!
    holder.current!.prepend(canvas)
    stage.awaitSize()
    const observer = new ResizeObserver(() => {
      const [whole, part] = [canvas.getBoundingClientRect(), marker.getBoundingClientRect()]
      marker.style.setProperty('--pixel', `${1 / devicePixelRatio}px`)
      stage.resize(
        { width: toPixels(whole.width), height: toPixels(whole.height) },
        {
          x: toPixels(part.x - whole.x),
          y: toPixels(part.y - whole.y),
          width: toPixels(part.width),
          height: toPixels(part.height),
        },
      )
      latest.current.redraw()
    })
    // Watching the screen's own pixels also catches a move to a display of another density. Safari cannot.
    const box =
      'devicePixelContentBoxSize' in ResizeObserverEntry.prototype ? 'device-pixel-content-box' : 'content-box'
    observer.observe(canvas, { box })
    // The field moves and changes size with the room that the HUD leaves it.
    if (holder !== field) observer.observe(marker.parentElement!)
    canvas.addEventListener('webglcontextlost', interrupt)
    canvas.addEventListener('webglcontextrestored', redrawSoon)
    return () => {
      observer.disconnect()
      canvas.remove()
      canvas.removeEventListener('webglcontextlost', interrupt)
      canvas.removeEventListener('webglcontextrestored', redrawSoon)
    }
  }, [stage, holder])

  // A scene that fills the window draws its surroundings in the theme.
  useLayoutEffect(() => (holder === field ? undefined : display.frames.wake()), [scheme.value])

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
