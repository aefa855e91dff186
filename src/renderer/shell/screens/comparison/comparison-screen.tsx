import type { JSX } from 'preact'
import { formatClock, messages } from '#engine/locale'
import { sentenceOf, summaryOf, titleOf } from '#engine/review/sentences'
import { reviewText } from '#engine/review/text/index'
import type { ReplayPlayer } from '#engine/runtime/replay-player'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import type { ComparisonScreenState } from '../../app/navigation/screen-state'
import { isPlayable } from '../../app/review/exercise'
import { useAutofocus } from '../../widgets/autofocus'
import { backLabel, TryButton } from '../../widgets/review/exercise-buttons'
import { Playfield } from '../../widgets/run/playfield'

const SLOW_SPEED = 0.35
/** Two playfields that are narrower than this stay side by side, even in a tall window. */
const UPRIGHT_ASPECT = 0.75
/** The slider has few enough steps for a key or a pad to cross. */
const SLIDER_STEPS = 60

interface Props {
  readonly screen: ComparisonScreenState
}

function Pane({ screen, side }: Props & { side: 'played' | 'better' }): JSX.Element {
  const { stage, replayPlayer } = screen.panes[side === 'played' ? 0 : 1]!
  const { presenter, moment } = screen.exercise
  const text = reviewText()
  return (
    <figure class={moment.type === 'best' ? 'pane' : `pane ${side}`}>
      {moment.type !== 'best' && (
        <figcaption>
          <Icon name={side === 'played' ? 'close' : 'check'} />
          <b>{side === 'played' ? text.happened : text.better}</b>
          <span>{summaryOf(presenter, moment, moment[side].result)}</span>
        </figcaption>
      )}
      <div class="screen">
        <Playfield shown={{ ...screen, ...replayPlayer.current.value, stage }} />
      </div>
    </figure>
  )
}

function Transport({ screen: { panes, length, exercise } }: Props): JSX.Element {
  const all = (change: (player: ReplayPlayer) => void): void =>
    panes.forEach(({ replayPlayer }) => change(replayPlayer))
  const { replayPlayer: lead } = panes[0]!
  const [playing, position, isSlow] = [lead.playing.value, lead.position.value, lead.speed.value < 1]
  const [text, { replays, commands }] = [reviewText(), messages()]
  const start =
    position >= length
      ? ({ icon: 'restart', label: text.again } as const)
      : ({ icon: 'play', label: replays.play } as const)
  const { icon, label } = playing ? ({ icon: 'pause', label: commands['game.pause'] } as const) : start
  return (
    <div class="comparison-buttons" role="toolbar">
      <IconButton
        icon={icon}
        autofocus
        label={label}

        onClick={() => all((player) => player.setPlaying(!playing))}
      />
      <label class="row">
        <span class="unseen">{replays.timeline}</span>
        <input
          type="range"
          max={SLIDER_STEPS}
          value={(SLIDER_STEPS * position) / length}
          aria-valuetext={formatClock(position)}
          style={{ '--filled': `${(100 * position) / length}%` }}
          onInput={({ currentTarget }) =>
            all((player) => {
              player.setPlaying(false)
              player.seek((currentTarget.valueAsNumber * length) / SLIDER_STEPS)
            })
          }
        />
      </label>
      <button
        class="button slow"
        aria-pressed={isSlow}
        onClick={() => all(({ speed }) => (speed.value = isSlow ? 1 : SLOW_SPEED))}
      >
        {text.slowMotion}
      </button>
      {isPlayable(exercise) && <TryButton exercise={exercise} primary />}
    </div>
  )
}

/** Plays what happened at a moment, and beside it the better line if there is one. */
export function ComparisonScreen({ screen }: Props): JSX.Element {
  const { exercise, panes, gameModule } = screen
  const { presenter, moment } = exercise
  const aspect = gameModule.aspect(panes[0]!.replayPlayer.current.peek().run.state, true)
  const label = backLabel(exercise)
  return (
    <div class="comparison-screen" ref={useAutofocus<HTMLDivElement>()}>
      <header>
        <div>
          <h1>{titleOf(presenter, moment)}</h1>
          <p>{sentenceOf(presenter, moment)}</p>
        </div>
        <IconButton icon="close" label={label} onClick={screen.back} />
      </header>
      <div class={aspect !== undefined && aspect < UPRIGHT_ASPECT ? 'panes upright' : 'panes'}>
        <Pane screen={screen} side="played" />
        {panes.length > 1 && <Pane screen={screen} side="better" />}
      </div>
      <Transport screen={screen} />
    </div>
  )
}
