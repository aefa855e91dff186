import type { JSX } from 'preact'
import { reviewText } from '#engine/review/text/index'
import { Icon, type IconName } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import { drillIdOf } from '../../app/review/drills'
import type { Exercise, PlayableExercise } from '../../app/review/exercise'
import type { Reviews } from '../../app/review/reviews'
import { useDrills } from './use-drills'

interface Props<Shown extends Exercise> {
  readonly exercise: Shown
  readonly primary?: boolean
  readonly autofocus?: boolean
  /** A list of moments repeats its buttons, so each names the element that tells them apart. */
  readonly describedBy?: string
}

export const backLabel = ({ drill }: Exercise): string => (drill ? reviewText().drills.back : reviewText().back)

interface ActionProps extends Props<Exercise> {
  readonly icon: IconName
  readonly label: string
  readonly run: (reviews: Reviews) => Promise<void>
}

function ExerciseButton({ icon, label, run, primary, autofocus, describedBy }: ActionProps): JSX.Element {
  const { loader } = useApp()
  return (
    <button
      class={primary ? 'button primary' : 'button'}
      autofocus={autofocus}
      aria-describedby={describedBy}
      onClick={async () => run(await loader.reviews())}
    >
      <Icon name={icon} />
      {label}
    </button>
  )
}

export function ShowButton(props: Props<Exercise>): JSX.Element {
  const label = props.exercise.moment.type === 'best' ? reviewText().watch : reviewText().showMe
  return <ExerciseButton {...props} icon="play" label={label} run={(reviews) => reviews.show(props.exercise)} />
}

export function TryButton(props: Props<PlayableExercise>): JSX.Element {
  return (
    <ExerciseButton
      {...props}
      icon="pad"
      label={reviewText().tryIt}
      run={(reviews) => reviews.attempt(props.exercise)}
    />
  )
}

/** Keeps a moment as a drill, or removes that drill. A drill is played alone, so a run for two has no such button. */
export function KeepButton({ exercise, describedBy }: Props<PlayableExercise>): JSX.Element | null {
  const { loader } = useApp()
  const id = drillIdOf(exercise)
  const kept = useDrills()?.find((drill) => drill.id === id)
  if (exercise.players) return null
  const label = reviewText().drills.keep
  async function toggle(): Promise<void> {
    const { drills } = await loader.reviews()
    if (kept) drills.remove(kept)
    else await drills.keep(exercise)
  }
  return (
    <IconButton
      icon={kept ? 'check' : 'bookmark'}
      class="keep"
      label={label}

      aria-pressed={kept !== undefined}
      aria-describedby={describedBy}
      onClick={toggle}
    />
  )
}
