import type { ButtonHTMLAttributes, JSX } from 'preact'
import { formatClock, formatNumber, messages } from '#engine/locale'
import { SPEEDS } from '#engine/runtime/replay-player'
import { useLoaded } from '#engine/use-loaded'
import { writeReplay } from '#shared/stored/replay'
import { Icon, type IconName } from '#widgets/icon'
import { Hud } from '../game/hud'
import { Playfield } from '../game/playfield'
import { takeOverRun } from '../state/again'
import type { ReplayScreenState } from '../state/screen'
import { blobs } from '../state/profile'

import { saveFile } from '../state/sharing'
import { useAutofocus } from '../widgets/autofocus'
import { canRace, race } from './open'
import { starKey } from './shelf'

const MOST_MARKS = 60

/** Whatever day it was played on, it is no part of today's challenge. */
const takeOver = ({ game, timeline, replayPlayer }: ReplayScreenState): Promise<void> =>
  takeOverRun(game, { ...timeline.replay.header, day: undefined }, (header) =>
    timeline.runAt(replayPlayer.position.peek(), header),
  )

function Timeline({ viewing: { replayPlayer, timeline } }: { viewing: ReplayScreenState }): JSX.Element {
  const position = replayPlayer.position.value
  const share = (at: number): string => `${(100 * at) / Math.max(1, timeline.length)}%`
  const marks = timeline.marks.filter((_, index) => index % Math.ceil(timeline.marks.length / MOST_MARKS) === 0)
  // In steps that a key or a pad can cross it in, and a pointer can still be exact with.
  const steps = 400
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
        max={steps}
        value={(steps * position) / Math.max(1, timeline.length)}
        aria-valuetext={formatClock(position)}
        style={{ '--filled': share(position) }}
        onInput={({ currentTarget }) => replayPlayer.seek((currentTarget.valueAsNumber * timeline.length) / steps)}
      />
    </label>
  )
}

export function ReplayScreen({ viewing }: { viewing: ReplayScreenState }): JSX.Element {
  const { replayPlayer, timeline, result, game, mode } = viewing
  const { run, picture } = replayPlayer.showing.value
  const { replays: text, commands } = messages()
  const [playing, speed] = [replayPlayer.playing.value, replayPlayer.speed.value]
  const starred = useLoaded(async () => result && (await blobs.read(starKey(result))) !== undefined, [blobs.revision])
  const shown = { ...viewing, run, play: picture }
  const button = (icon: IconName, label: string, run: () => unknown, more: ButtonHTMLAttributes = {}): JSX.Element => (
    <button class="button icon" aria-label={label} title={label} onClick={run} {...more}>
      <Icon name={icon} />
    </button>
  )
  const changeSpeed = (way: number) => (): unknown =>
    (replayPlayer.speed.value = SPEEDS[SPEEDS.indexOf(speed) + way] ?? speed)
  return (
    <div class="replay-screen" ref={useAutofocus<HTMLDivElement>()}>
      <div class="screen">
        <Playfield shown={shown}>
          <Hud shown={shown} />
        </Playfield>
      </div>
      <section class="transport" aria-label={text.title}>
        <Timeline viewing={viewing} />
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
          <button class="button" disabled={picture.phase.value !== 'playing'} onClick={() => void takeOver(viewing)}>
            {text.takeOver}
          </button>
          {canRace(viewing) && button('flag', text.race, () => race(viewing))}
          {result &&
            button(
              starred ? 'star' : 'noStar',
              text.star,
              () => blobs.write(starKey(result), starred ? undefined : new Uint8Array()),
              { 'aria-pressed': starred },
            )}
          {button('export', text.save, () => saveFile(`${game}-${mode}.qreplay`, writeReplay(timeline.replay)))}
          {button('close', messages().close, viewing.back)}
        </div>
      </section>
    </div>
  )
}
