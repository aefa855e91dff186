import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { isPass, type AttemptResult } from '#engine/review/attempt'
import { summaryOf, taskOf } from '#engine/review/sentences'
import { reviewText } from '#engine/review/text/index'
import { Facts } from '#widgets/facts'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../../app/context'
import type { GameScreenState } from '../../../app/navigation/screen-state'
import { isDue } from '../../../app/review/drill-schedule'
import { CommandButton } from '../../../widgets/command-button'
import { drillStatus } from '../../../widgets/review/drill-status'
import { backLabel, KeepButton, ShowButton } from '../../../widgets/review/exercise-buttons'
import { useDrills } from '../../../widgets/review/use-drills'
import { Panel } from '../panel'
import type { GameScreenProps } from '../props'

interface Props {
  readonly exercise: NonNullable<GameScreenState['exercise']>
}

function BackButton({ exercise, primary }: Props & { primary?: boolean }): JSX.Element {
  return (
    <button class={primary ? 'button primary' : 'button'} autofocus={primary} onClick={exercise.back}>
      <Icon name="left" />
      {backLabel(exercise)}
    </button>
  )
}

/** A try at a real-time moment begins with this panel, so that there is time to read the task. */
function WaitingPanel({ screen: { run }, exercise }: GameScreenProps & Props): JSX.Element {
  const text = reviewText()
  const hasBegun = !run.realTime || run.time > exercise.start.time
  return (
    <Panel class="pause attempt" title={text.tryIt}>
      <p>{taskOf(exercise.presenter, exercise.moment)}</p>
      <CommandButton command="game.resume" variant="primary" label={hasBegun ? undefined : text.attempt.start} />
      {hasBegun && <CommandButton command="game.restart" label={text.attempt.again} />}
      <BackButton exercise={exercise} />
    </Panel>
  )
}

function VerdictPanel({ exercise, ended }: Props & { ended: AttemptResult }): JSX.Element {
  const { input, loader } = useApp()
  const { presenter, moment } = exercise
  const { attempt: text, drills: drillText } = reviewText()
  const drills = useDrills() ?? []
  const own = drills.find(({ id }) => id === exercise.drill)
  const next = own && drills.find((drill) => drill !== own && isDue(drill))
  const passed = isPass(ended.verdict)
  useLayoutEffect(() => input.resultGuard.raise(), [])
  return (
    <Panel class={`result attempt guarded ${passed ? 'passed' : ''}`} title={text.verdicts[ended.verdict]}>
      <div role="status" id="result">
        <Facts
          facts={[
            [text.now, summaryOf(presenter, moment, ended.result)],
            [text.before, summaryOf(presenter, moment, moment.played.result)],
            ...(ended.verdict === 'best'
              ? []
              : [[text.possible, summaryOf(presenter, moment, moment.better.result)] as const]),
          ]}
        />
        {own && <p class="verdict">{drillStatus(own)}</p>}
      </div>
      {next && (
        <button class="button" onClick={async () => (await loader.reviews()).tryDrill(next)}>
          <Icon name="right" />
          {drillText.next}
        </button>
      )}
      <button
        class={passed ? 'button' : 'button primary'}
        aria-describedby="result"
        autofocus={!passed}
        onClick={exercise.retry}
      >
        <Icon name="restart" />
        {text.again}
      </button>
      <div class="moment-buttons">
        <ShowButton exercise={exercise} />
        {!exercise.drill && <KeepButton exercise={exercise} />}
      </div>
      <BackButton exercise={exercise} primary={passed} />
    </Panel>
  )
}

/** Shows what a try at a reviewed moment has in place of the pause panel and the result. */
export function AttemptPanels({ screen }: GameScreenProps): JSX.Element | null {
  const { exercise, attempt, liveRun } = screen
  if (!exercise || !attempt) return null
  const ended = attempt.ended.value
  if (ended) return <VerdictPanel exercise={exercise} ended={ended} />
  if (liveRun.phase.value === 'paused') return <WaitingPanel screen={screen} exercise={exercise} />
  return null
}

/** Keeps the task in sight during a try, with the way back. */
export function AttemptBar({ exercise }: Props): JSX.Element {
  const label = backLabel(exercise)
  return (
    <div class="attempt-bar">
      <p>{taskOf(exercise.presenter, exercise.moment)}</p>
      <IconButton
        icon="close"
        label={label}

        onMouseDown={(event) => event.preventDefault()}
        onClick={exercise.back}
      />
    </div>
  )
}
