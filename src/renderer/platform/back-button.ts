const stepsHere = (): number => (history.state as { steps?: number } | null)?.steps ?? 0

/**
 * Keeps an entry in the browser's history for each step from Home, so that Back takes one step and at Home leaves.
 * They are added as the player goes in, since a browser skips entries that no touch or key led to.
 */
export function followBackButton(
  onBack: () => void,
  onMatched: (stepsFromHome: number) => void,
): (stepsFromHome: number) => void {
  let wanted = 0
  let isGoingBack = false

  function catchUp(): void {
    if (isGoingBack) return
    while (stepsHere() < wanted) history.pushState({ steps: stepsHere() + 1 }, '')
    isGoingBack = stepsHere() > wanted
    if (isGoingBack) history.go(wanted - stepsHere())
    else onMatched(wanted)
  }

  addEventListener('popstate', () => {
    const wasOurs = isGoingBack
    isGoingBack = false
    if (!wasOurs && stepsHere() < wanted) onBack()
    catchUp()
  })
  return (steps) => {
    wanted = steps
    catchUp()
  }
}
