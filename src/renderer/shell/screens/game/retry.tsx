import type { JSX } from 'preact'
import { isPadButton } from '#engine/input/pad'
import { messages } from '#engine/locale'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import { canRetry, RETRY_HOLD_MS } from '../../app/runs/retry'
import { ButtonCap } from '../../widgets/button-cap'
import type { GameScreenProps } from './props'
import { gameText } from './text'

/** A finger or the mouse presses and holds this button as they would the key. */
export function RetryButton({ screen }: GameScreenProps): JSX.Element | null {
  const { retry, navigator } = useApp()
  if (!canRetry(screen)) return null
  const label = messages().actions.retry
  const release = (): void => retry.release()
  /** A screen reader clicks with no pointer, and cannot hold, so it is asked instead. */
  function activate(): void {
    if (retry.needsHold(screen)) navigator.openDialog('restart')
    else retry.press(screen)
  }
  return (
    <IconButton
      icon="restart"
      class="retry"
      label={label}

      disabled={screen.liveRun.phase.value === 'ready'}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={({ button }) => button === 0 && retry.press(screen)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onClick={({ detail }) => detail === 0 && activate()}
    />
  )
}

/** Shows a ring that fills while Retry is held, and says to hold it after a tap. */
export function RetryPrompt(): JSX.Element {
  const { retry, input } = useApp()
  const prompt = retry.prompt.value
  const text = gameText().retry
  return (
    <div class="retry-place" aria-live="polite">
      {prompt && (
        <p class={`retry-prompt ${prompt.stage}`} style={{ '--hold': `${RETRY_HOLD_MS}ms` }}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <circle cx="12" cy="12" r="9" />
            <circle class="retry-ring" cx="12" cy="12" r="9" pathLength="1" />
          </svg>
          {prompt.button ? text.holdKey(input.buttonName(prompt.button)) : text.holdButton}
        </p>
      )}
    </div>
  )
}

/** Shows the key or the pad's button that retries, if the device in use has one. */
export function RetryCap({ screen }: GameScreenProps): JSX.Element | null {
  const { bindings, input } = useApp()
  const device = input.device.value
  if (!canRetry(screen) || device === 'touch') return null
  const button = bindings.actionsOf(screen.game).retry?.buttons.find((each) => isPadButton(each) === (device === 'pad'))
  if (!button) return null
  return (
    <span class="retry-cap" aria-hidden="true">
      <ButtonCap button={button} />
    </span>
  )
}
