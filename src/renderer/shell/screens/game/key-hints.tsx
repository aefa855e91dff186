import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { isPadButton } from '#engine/input/pad'
import { useApp } from '../../app/context'
import { routePress } from '../../app/controls/player-buttons'
import { ControlsList } from '../../widgets/controls-list'
import type { GameScreenProps } from './props'
import { hasUsed, markUsed } from './used-keys'

/** Notes each button that is pressed in play. Gestures count as used once a run has been finished with them. */
function useKeyTracking({ screen }: GameScreenProps): void {
  const app = useApp()
  useLayoutEffect(() => {
    const { input, screens } = app
    const seen = new Set<string>()
    const stopHearingPresses = input.onPress((press) => {
      if (seen.has(press.button) || !screens.inPlay.peek() || screens.dialog.peek()) return
      seen.add(press.button)
      const { action } = routePress(app, screen, press)
      if (action) markUsed(app, screen.game, action, isPadButton(press.button) ? 'pad' : 'keys')
    })
    // A button may have been given to another action in a dialog.
    const stopHearingDialogs = screens.dialog.subscribe(() => seen.clear())
    const stopHearingEndings = screen.ending.subscribe((ending) => {
      if (ending && input.device.peek() === 'touch') markUsed(app, screen.game, 'gestures', 'touch')
    })
    return () => [stopHearingPresses, stopHearingDialogs, stopHearingEndings].forEach((stop) => stop())
  }, [screen])
}

/** Lists the keys that the player has yet to use. One that is used fades, and keeps its place until the next run. */
export function KeyHints({ screen }: GameScreenProps): JSX.Element {
  const app = useApp()
  const { game, run } = screen
  const device = app.input.device.value
  useKeyTracking({ screen })
  const listed = useMemo(() => new Set<string>(), [screen, device])
  const isUsed = (row: string): boolean => hasUsed(app, game, row, device)
  function isListed(row: string): boolean {
    if (!isUsed(row)) listed.add(row)
    return listed.has(row)
  }
  return (
    <div class="key-hints">
      <ControlsList game={game} run={run.header} isListed={isListed} isFaded={isUsed} />
    </div>
  )
}
