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
  let travelling = false

  function catchUp(): void {
    if (travelling) return
    while (stepsHere() < wanted) history.pushState({ steps: stepsHere() + 1 }, '')
    travelling = stepsHere() > wanted
    if (travelling) history.go(wanted - stepsHere())
    else onMatched(wanted)
  }

  addEventListener('popstate', () => {
    const ours = travelling
    travelling = false
    if (!ours && stepsHere() < wanted) onBack()
    catchUp()
  })
  return (steps) => {
    wanted = steps
    catchUp()
  }
}
