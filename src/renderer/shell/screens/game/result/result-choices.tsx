import type { JSX } from 'preact'
import type { Levels } from '#engine/levels'
import { messages } from '#engine/locale'
import type { Result } from '#shared/stored/results'
import { Icon } from '#widgets/icon'
import { useApp } from '../../../app/context'
import { watchResult } from '../../../app/replays/watch'
import { openReview } from '../../../app/review/open-review'
import { CommandButton } from '../../../widgets/command-button'
import { gameText } from '../text'

/** Shows a result's lesser buttons, which lead to its review, its replay, another level or mode, and Home. */
export function ResultChoices({ result, levels }: { result: Result; levels?: Levels }): JSX.Element {
  const app = useApp()
  const { review, replays } = messages()
  return (
    <div class="choices">
      {!levels?.isTrial && (
        <>
          <button class="button" onClick={() => void openReview(app, { result })}>
            <Icon name="review" />
            {review.title}
          </button>
          <button class="button" aria-label={gameText().watchReplay} onClick={() => void watchResult(app, result)}>
            <Icon name="play" />
            {replays.title}
          </button>
        </>
      )}
      <CommandButton command={levels ? 'game.levels' : 'game.modes'} />
      <CommandButton command="game.home" label={gameText().pause.quit} />
    </div>
  )
}
