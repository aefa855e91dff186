import { Stroke, type Sample } from '#engine/input/stroke'
import type { RunDisplay } from '#engine/runtime/run-display'

const CONTROLS = 'button, input, .row, .panel'
/** The right mouse button has this value both in an event's `button` and in its `buttons`. */
const RIGHT_BUTTON = 2
/** A touchpad turns the wheel a few pixels at a time. */
const NOTCH_PX = 50

interface Elements {
  readonly surface: HTMLElement
  /** Strokes are measured against this, since the canvas may be larger. */
  readonly field: HTMLElement
  readonly canvas: HTMLElement
}

/** A HUD that does not fit counts as a control, so that a finger can scroll it. */
function isOnControl({ target }: Event): boolean {
  if (!(target instanceof Element)) return false
  const hud = target.closest('.hud')
  return target.closest(CONTROLS) !== null || (hud !== null && hud.scrollHeight > hud.clientHeight + 1)
}

/**
 * Turns fingers and the mouse, anywhere on `surface` but its controls, into a game's gestures. Returns a function that
 * stops listening. In a run `forTwo`, a stroke belongs to the player on whose half of the surface it begins.
 */
export function listenToPointer(
  { surface, field, canvas }: Elements,
  display: RunDisplay,
  forTwo: boolean,
): () => void {
  const listening = new AbortController()
  /** Each player makes one stroke at a time. */
  const strokes = new Map<number, { readonly stroke: Stroke; readonly finish: () => void }>()
  const finishAll = (): void => strokes.forEach(({ finish }) => finish())

  function begin(down: PointerEvent): void {
    if (isOnControl(down)) return
    const { left, width } = surface.getBoundingClientRect()
    const player = forTwo && down.clientX > left + width / 2 ? 2 : 1
    const active = strokes.get(player)
    if (active) return void (active.stroke.secondary = true)
    const phase = display.phase.peek()
    if (phase !== 'playing' && phase !== 'countdown') return

    const box = field.getBoundingClientRect()
    const sampleOf = ({ clientX, clientY, timeStamp }: PointerEvent): Sample => ({
      x: clientX - box.left,
      y: clientY - box.top,
      time: timeStamp,
    })
    const stroke = new Stroke(sampleOf(down), box)
    stroke.secondary = down.button !== 0
    stroke.mouse = down.pointerType === 'mouse'
    const gesture = display.gesture(stroke, player)
    const following = new AbortController()
    const finish = (): void => {
      following.abort()
      strokes.delete(player)
      gesture.end?.()
    }
    const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void): void =>
      addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), {
        signal: following.signal,
      })

    on('pointermove', (event) => {
      // A slow frame joins many moves into one event, and recognising a flick needs each move's own time.
      const moves = event.getCoalescedEvents?.() ?? []
      for (const move of moves.length > 0 ? moves : [event]) {
        stroke.add(sampleOf(move))
        gesture.move?.()
      }
      if (event.button === RIGHT_BUTTON && event.buttons & RIGHT_BUTTON) gesture.otherButton?.()
    })
    on('pointerup', (event) => {
      stroke.add(sampleOf(event))
      gesture.lift?.()
      finish()
    })
    on('pointercancel', finish)
    addEventListener(
      'pointermove',
      (event) => {
        if (forTwo || event.pointerId === down.pointerId || event.pointerType !== 'touch') return
        const { x, y } = stroke.from(sampleOf(event))
        stroke.spread = Math.hypot(x, y)
        gesture.move?.()
      },
      { signal: following.signal },
    )
    strokes.set(player, { stroke, finish })
    if (down.button === RIGHT_BUTTON) gesture.otherButton?.()
  }

  surface.addEventListener('pointerdown', begin, { signal: listening.signal })
  // Without this, a swipe starts an unseen fling, and the browser swallows the next tap to stop it.
  surface.addEventListener('touchstart', (event) => isOnControl(event) || event.preventDefault(), {
    signal: listening.signal,
    passive: false,
  })
  let turned = 0
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault()
      turned += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH_PX
      if (Math.abs(turned) < NOTCH_PX) return
      display.view.wheel?.(turned < 0 ? 1 : -1)
      turned = 0
    },
    { signal: listening.signal, passive: false },
  )
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal: listening.signal })
  const stopFollowing = display.phase.subscribe((phase) => phase !== 'playing' && phase !== 'countdown' && finishAll())
  return () => {
    listening.abort()
    stopFollowing()
    finishAll()
  }
}
