import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** Focuses the `autofocus` control inside an element when it appears. A browser does so only once a page. */
export function useAutofocus<Container extends HTMLElement>(): RefObject<Container | null> {
  const container = useRef<Container>(null)
  useLayoutEffect(() => container.current?.querySelector<HTMLElement>('[autofocus]')?.focus(), [])
  return container
}
