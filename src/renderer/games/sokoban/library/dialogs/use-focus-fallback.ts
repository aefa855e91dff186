import { useLayoutEffect } from 'preact/hooks'

/**
 * Keeps a keyboard or a pad from losing its place in the open dialog. If a render has removed or disabled the focused
 * control, the focus goes to what the first matching selector finds.
 */
export function useFocusFallback(...selectors: string[]): void {
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('body, :disabled')) return
    const controls = selectors.map((selector) => document.querySelector<HTMLElement>(`dialog[open] ${selector}`))
    controls.find(Boolean)?.focus({ preventScroll: true })
  })
}
