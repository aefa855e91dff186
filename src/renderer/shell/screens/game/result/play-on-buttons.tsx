import type { JSX } from 'preact'
import type { NextStep } from '#engine/controller'
import { Icon } from '#widgets/icon'
import { useApp } from '../../../app/context'
import { RetryCap } from '../retry'

/** Shows a result's main buttons. The next step has the focus, or Play again if there is no next step. */
export function PlayOnButtons({ next, again }: { next: NextStep | undefined; again: string }): JSX.Element {
  const { navigator, screens } = useApp()
  const screen = screens.game.value
  return (
    <>
      {next && (
        <button class="button primary" aria-describedby="result" autofocus onClick={() => next.run()}>
          <Icon name="right" />
          {next.label}
        </button>
      )}
      <button
        class={next ? 'button' : 'button primary'}
        aria-describedby={next ? undefined : 'result'}
        autofocus={!next}
        onClick={() => void navigator.playAgain()}
      >
        <Icon name="restart" />
        {again}
        {screen && <RetryCap screen={screen} />}
      </button>
    </>
  )
}
