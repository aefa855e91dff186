import { OFFSETS, type Direction } from '#engine/rules/grid'
import type { App } from '../app/create-app'

const FOCUSABLE = 'button:enabled, input:enabled, select:enabled, textarea, [tabindex="0"]:not(.field, .hud)'
/** A control still counts as lying ahead if it overlaps the focused one by this much. */
const MAX_OVERLAP_PX = 4
/** A pixel to the side counts as this many ahead, so the focus keeps to its row or column. */
const SIDEWAYS_COST = 4

/** Moves the focus to the nearest control that way, within the open dialog if there is one. */
export function moveFocus({ sounds }: App, direction: Direction): void {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const controls = [...layer.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.offsetParent !== null && control.tabIndex >= 0,
  )
  const from = controls.find((control) => control === document.activeElement)
  const to = from
    ? (nextInOrder(from, controls, direction) ?? nearest(from, controls, direction))
    : (controls.find(({ autofocus }) => autofocus) ?? controls[0])
  if (scrollPane(direction, from, to) || !to) return
  to.focus()
  to.scrollIntoView({ block: 'nearest' })
  sounds.play('focus')
}

/** Scrolls the pane, so that text between and beyond the controls can be read. Returns whether it scrolled. */
function scrollPane(direction: Direction, from: HTMLElement | undefined, to: HTMLElement | undefined): boolean {
  const pane = from?.closest('.dialog-body, .panel, .home, .review-screen')
  const way = OFFSETS[direction].y
  if (!from || !pane || way === 0) return false
  const [paneBox, controlBox] = [pane.getBoundingClientRect(), from.getBoundingClientRect()]
  const overhangs = way > 0 ? controlBox.bottom > paneBox.bottom + 1 : controlBox.top < paneBox.top - 1
  if (to && pane.contains(to) && !overhangs) return false
  const before = pane.scrollTop
  pane.scrollTop += (way * paneBox.height) / 3
  return pane.scrollTop !== before
}

/** Left and right go through the controls of a `data-in-order` group in turn, however those are scattered. */
function nextInOrder(
  from: HTMLElement,
  controls: readonly HTMLElement[],
  direction: Direction,
): HTMLElement | undefined {
  const next = controls[controls.indexOf(from) + OFFSETS[direction].x]
  return next && next !== from && from.closest('[data-in-order]')?.contains(next) ? next : undefined
}

/** A control in a row is as wide as its row, so that going up or down never skips one. */
const boxOf = (control: HTMLElement): DOMRect => (control.closest('label') ?? control).getBoundingClientRect()

function nearest(from: HTMLElement, controls: readonly HTMLElement[], direction: Direction): HTMLElement | undefined {
  const way = OFFSETS[direction]
  const start = boxOf(from)
  const ranked = controls.flatMap((control) => {
    const box = boxOf(control)
    const gapX = Math.max(box.left - start.right, start.left - box.right)
    const gapY = Math.max(box.top - start.bottom, start.top - box.bottom)
    const dx = (box.left + box.right - start.left - start.right) / 2
    const dy = (box.top + box.bottom - start.top - start.bottom) / 2
    const [gapAhead, gapAside, offset] = way.x ? [gapX, gapY, dy] : [gapY, gapX, dx]
    // A control that lies on top of another counts as above or below it.
    const stacked = way.y !== 0 && gapX < 0 && gapY < 0
    if (dx * way.x + dy * way.y <= 0 || (gapAhead < -MAX_OVERLAP_PX && !stacked)) return []
    return [{ control, cost: gapAhead + SIDEWAYS_COST * Math.max(0, gapAside) + Math.abs(offset) / 100 }]
  })
  return ranked.sort((a, b) => a.cost - b.cost)[0]?.control
}
