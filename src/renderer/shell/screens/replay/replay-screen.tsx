import type { ButtonHTMLAttributes, JSX } from 'preact'
import { formatClock, formatNumber, messages } from '#engine/locale'
import { SPEEDS } from '#engine/runtime/replay-player'
import { useLoaded } from '#engine/use-loaded'
import type { IconName } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { useApp } from '../../app/context'
import type { ReplayScreenState } from '../../app/navigation/screen-state'
import { canRace, raceReplay } from '../../app/replays/race'
import { starKey } from '../../app/replays/replay-keys'
import { takeOver } from '../../app/replays/watch'
import { openReview } from '../../app/review/open-review'
import { useAutofocus } from '../../widgets/autofocus'
import { Hud } from '../../widgets/run/hud'
import { PlayerHuds } from '../../widgets/run/player-huds'
import { Playfield } from '../../widgets/run/playfield'
import { exportDialog } from './export-dialog'

const MAX_MARKS = 60
/** The slider has few enough steps for a key or a pad to cross, and enough for a pointer to be exact. */
const SLIDER_STEPS = 400

function Timeline({ screen: { replayPlayer, timeline } }: { screen: ReplayScreenState }): JSX.Element {
  const position = replayPlayer.position.value
  const share = (at: number): string => `${(100 * at) / Math.max(1, timeline.length)}%`
  const marks = timeline.marks.filter((_, index) => index % Math.ceil(timeline.marks.length / MAX_MARKS) === 0)
  return (
    <label class="row timeline">
      <span class="unseen">{messages().replays.timeline}</span>
      <div class="marks">
        {marks.map((at) => (
          <i key={at} style={{ left: share(at) }} />
        ))}
      </div>
      <input
        type="range"
        max={SLIDER_STEPS}
        value={(SLIDER_STEPS * position) / Math.max(1, timeline.length)}
        aria-valuetext={formatClock(position)}
        style={{ '--filled': share(position) }}
        onInput={({ currentTarget }) =>
          replayPlayer.seek((currentTarget.valueAsNumber * timeline.length) / SLIDER_STEPS)
        }
      />
    </label>
  )
}

export function ReplayScreen({ screen }: { screen: ReplayScreenState }): JSX.Element {
  const app = useApp()
  const { profile, navigator, files } = app
  const { replayPlayer, timeline, result, game, mode } = screen
  const { run, display } = replayPlayer.current.value
  const { notation } = screen.gameModule
  const { replays: text, commands } = messages()
  const [playing, speed] = [replayPlayer.playing.value, replayPlayer.speed.value]
  const starred = useLoaded(
    async () => result && (await profile.blobs.read(starKey(result))) !== undefined,
    [profile.blobs.revision],
  )
  const shown = { ...screen, run, display }
  const button = (
    icon: IconName,
    label: string,
    run: () => unknown,
    more: Pick<ButtonHTMLAttributes, 'autofocus' | 'aria-pressed'> = {},
  ): JSX.Element => <IconButton icon={icon} label={label} onClick={run} {...more} />
  // Whatever day the replay was played on, taking it over is no part of that day's challenge.
  const playOn = (): void =>
    void takeOver(app, game, { ...timeline.replay.header, players: screen.players, day: undefined }, (header) =>
      timeline.runAt(replayPlayer.position.peek(), header),
    )
  const save = (): void => void files.save(`${game}-${mode}.qreplay`, screen.bytes)
  const changeSpeed = (way: number) => (): unknown =>
    (replayPlayer.speed.value = SPEEDS[SPEEDS.indexOf(speed) + way] ?? speed)
  return (
    <div class="replay-screen" ref={useAutofocus<HTMLDivElement>()}>
      <div class="screen">
        <Playfield shown={shown}>
          <Hud shown={shown} />
          <PlayerHuds shown={shown} />
        </Playfield>
      </div>
      <section class="transport" aria-label={text.title}>
        <Timeline screen={screen} />
        <div>
          {button(
            playing ? 'pause' : 'play',
            playing ? commands['game.pause'] : text.play,
            () => replayPlayer.setPlaying(!playing),
            { autofocus: true },
          )}
          {button('left', text.back, () => replayPlayer.step(-1))}
          {button('right', text.forward, () => replayPlayer.step(1))}
          {button('minus', text.slower, changeSpeed(-1))}
          <b aria-live="polite">{formatNumber(speed)}×</b>
          {button('plus', text.faster, changeSpeed(1))}
        </div>
        <div>
          <button class="button" disabled={display.phase.value !== 'playing'} onClick={playOn}>
            {text.takeOver}
          </button>
          {button('review', messages().review.title, () => openReview(app, { bytes: screen.bytes, result }))}
          {canRace(screen) && button('flag', text.race, () => raceReplay(app, screen))}
          {result &&
            button(
              starred ? 'star' : 'noStar',
              text.star,
              () => profile.blobs.write(starKey(result), starred ? undefined : new Uint8Array()),
              { 'aria-pressed': starred },
            )}
          {notation
            ? button('export', notation.labels().saveOrCopy, () =>
                navigator.openDialog({ name: 'game', content: exportDialog(notation, screen, save) }),
              )
            : button('export', text.save, save)}
          {button('close', messages().close, screen.back)}
        </div>
      </section>
    </div>
  )
}
