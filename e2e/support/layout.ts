import { expect, type Page, type ViewportSize } from '@playwright/test'

/**
 * Names whatever is clipped, covered or out of reach in the dialog, or else the panel, or else the whole screen.
 * Only a dialog's body, Home and a result's report may need scrolling.
 */
export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame)
    for (const animation of document.getAnimations()) animation.finish()

    const CONTROLS = 'button, input, textarea'
    const TEXTS = 'h1, h2, h3, p, dt, dd, output, .stat, .tip'
    const front =
      document.querySelector('dialog') ?? document.querySelector('.panel') ?? document.querySelector('main')!
    const scroller = front.querySelector('.dialog-body, .home') ?? front
    const scrolledTo = scroller.scrollTop

    const selfAndAncestors = (element: Element | null): Element[] =>
      element ? [element, ...selfAndAncestors(element.parentElement)] : []
    const isShown = (element: Element) =>
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      selfAndAncestors(element).every((each) => getComputedStyle(each).clipPath === 'none')
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
    const holds = (outer: DOMRect, inner: DOMRect) =>
      inner.left >= outer.left - 1 &&
      inner.top >= outer.top - 1 &&
      inner.right <= outer.right + 1 &&
      inner.bottom <= outer.bottom + 1

    function faultOf(element: HTMLElement) {
      if (element.closest('.dialog-body, .home, .report')) {
        element.scrollIntoView({ block: 'center' })
        scroller.scrollLeft = 0
      }
      const box = element.getBoundingClientRect()
      const frames = selfAndAncestors(element.parentElement)
        .filter((each) => front.contains(each) && getComputedStyle(each).overflow !== 'visible')
        .map((each) => each.getBoundingClientRect())
      if (![new DOMRect(0, 0, innerWidth, innerHeight), ...frames].every((frame) => holds(frame, box)))
        return 'out of sight'

      const hidesRows =
        getComputedStyle(element).overflowY !== 'visible' && element.scrollHeight > element.clientHeight + 2
      if (!element.matches('input') && (hidesRows || element.scrollWidth > element.clientWidth + 2)) return 'clipped'

      if (getComputedStyle(element).pointerEvents === 'none') return undefined
      const hits = [0.2, 0.5, 0.8].map((part) =>
        document.elementFromPoint(box.x + box.width * part, box.y + box.height * part),
      )
      if (!element.matches('canvas') && !hits.every((hit) => element.contains(hit))) return 'covered'

      const target = (element.closest('label') ?? element).getBoundingClientRect()
      return element.matches(CONTROLS) && Math.min(target.width, target.height) < 43.5 ? 'too small' : undefined
    }

    const describe = (fault: string, element: Element) =>
      `${fault}: ${element.localName}.${element.className} ${element.ariaLabel ?? element.textContent.slice(0, 40)}`
    const faults = [...front.querySelectorAll<HTMLElement>(`${CONTROLS}, ${TEXTS}, :is(.field, .backdrop) > canvas`)]
      .filter((element) => isShown(element) && element.offsetHeight > 0)
      .flatMap((element) => {
        const fault = faultOf(element)
        return fault ? [describe(fault, element)] : []
      })
    scroller.scrollTo(0, scrolledTo)

    // A panel stands over the playfield, and must not cut through what stands around that.
    if (front.matches('.panel'))
      for (const element of document.querySelectorAll('.toolbar :is(button, .row), .hud :is(header > *, .stat, .tip)'))
        if (isShown(element) && overlap(element.getBoundingClientRect(), front.getBoundingClientRect()))
          faults.push(describe('under the panel', element))
    return faults
  })
}

/** Checks the layout at each size. The page's present size goes first, which saves a resize. */
export async function expectToFit(page: Page, name: string, sizes: Record<string, ViewportSize>) {
  const { width } = page.viewportSize()!
  const presentFirst = Object.values(sizes).sort((a, b) => Number(b.width === width) - Number(a.width === width))
  for (const size of presentFirst) {
    await page.setViewportSize(size)
    expect.soft(await layoutFaults(page), `${name}, ${size.width} wide`).toEqual([])
  }
}
