import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { TAKEOVER } from '#engine/ranking'
import type { Result } from '#shared/stored/results'
import { dayMarkOf } from '../../../app/daily/daily'
import { CopyResultButton } from '../../../widgets/daily/copy-result-button'
import { MarkIcon } from '../../../widgets/daily/mark-icon'
import { DailyGoal } from '../daily-goal'
import type { GameScreenProps } from '../props'

/** Says how the day's challenge went, if the run was one. */
export function DailyResult({ screen, result }: GameScreenProps & { result: Result }): JSX.Element | null {
  if (result.day === undefined || result.assists?.includes(TAKEOVER)) return null
  const mark = dayMarkOf(result)
  return (
    <div class="daily-result">
      {mark && (
        <p class="earned">
          <MarkIcon mark={mark} />
          <span aria-hidden="true">{messages().challenges.marks[mark]}</span>
        </p>
      )}
      {mark !== 'done' && mark !== 'gold' && <DailyGoal screen={screen} />}
      <CopyResultButton game={screen.game} result={result} />
    </div>
  )
}
