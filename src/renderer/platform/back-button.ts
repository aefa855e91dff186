const stepsHere = (): number => (history.state as { steps?: number } | null)?.steps ?? 0

/**
 * Keeps an entry in the browser's history for each step from Home, so that Back takes one step and at Home leaves.
 * They are added as the player goes in, since a browser skips entries that no touch or key led to.
 */
export function followBackButton(
  onBack: () => void,
  onMatched: (stepsFromHome: number) => void,
): (stepsFromHome: number) => void {
  let wanted: number | undefined
  let isGoingBack = false
  let hasLeft = false

  function catchUp(): void {
    if (wanted === undefined || isGoingBack) return
    while (stepsHere() < wanted) history.pushState({ steps: stepsHere() + 1 }, '')
    if (stepsHere() === wanted) return onMatched(wanted)
    // Leaving pauses the run, and to go back then would pull the player away from the address that they went to.
    if (hasLeft || document.hidden) return
    isGoingBack = true
    history.go(wanted - stepsHere())
  }

  addEventListener('popstate', () => {
    const wasOurs = isGoingBack
    isGoingBack = false
    if (!wasOurs && stepsHere() < (wanted ?? 0)) onBack()
    catchUp()
  })
  // This captures, so that it comes before the listener that pauses.
  addEventListener('pagehide', () => (hasLeft = true), { capture: true })
  addEventListener('pageshow', () => {
    hasLeft = false
    catchUp()
  })
  document.addEventListener('visibilitychange', catchUp)
  return (steps) => {
    wanted = steps
    catchUp()
  }
}
