import type { ButtonHTMLAttributes, JSX } from 'preact'
import { formatClock, formatNumber, words } from '#engine/locale'
import { SPEEDS } from '#engine/replay/theatre'
import { useLoaded } from '#engine/use-loaded'
import { writeReplay } from '#shared/stored/replay'
import { Icon, type IconName } from '#widgets/icon'
import { Hud } from '../game/hud'
import { Playfield } from '../game/playfield'
import { practise } from '../state/again'
import type { Viewing } from '../state/screen'
import { shelf } from '../state/profile'

import { saveFile } from '../state/sharing'
import { useAutofocus } from '../widgets/autofocus'
import { canRace, race } from './open'
import { starKey } from './shelf'

const MOST_MARKS = 60

/** Whatever day it was played on, it is no part of today's challenge. */
const takeOver = ({ game, reel, theatre }: Viewing): Promise<void> =>
  practise(game, { ...reel.replay.header, day: undefined }, (header) => reel.runAt(theatre.position.peek(), header))

function Timeline({ viewing: { theatre, reel } }: { viewing: Viewing }): JSX.Element {
  const position = theatre.position.value
  const share = (at: number): string => `${(100 * at) / Math.max(1, reel.length)}%`
  const marks = reel.marks.filter((_, index) => index % Math.ceil(reel.marks.length / MOST_MARKS) === 0)
  // In steps that a key or a pad can cross it in, and a pointer can still be exact with.
  const steps = 400
  return (
    <label class="row timeline">
      <span class="unseen">{words().replays.timeline}</span>
      <div class="marks">
        {marks.map((at) => (
          <i key={at} style={{ left: share(at) }} />
        ))}
      </div>
      <input
        type="range"
        max={steps}
        value={(steps * position) / Math.max(1, reel.length)}
        aria-valuetext={formatClock(position)}
        style={{ '--filled': share(position) }}
        onInput={({ currentTarget }) => theatre.seek((currentTarget.valueAsNumber * reel.length) / steps)}
      />
    </label>
  )
}

export function ReplayScreen({ viewing }: { viewing: Viewing }): JSX.Element {
  const { theatre, reel, result, game, mode } = viewing
  const { run, picture } = theatre.showing.value
  const { replays: text, commands } = words()
  const [playing, speed] = [theatre.playing.value, theatre.speed.value]
  const starred = useLoaded(async () => result && (await shelf.read(starKey(result))) !== undefined, [shelf.revision])
  const shown = { ...viewing, run, play: picture }
  const button = (icon: IconName, label: string, run: () => unknown, more: ButtonHTMLAttributes = {}): JSX.Element => (
    <button class="button icon" aria-label={label} title={label} onClick={run} {...more}>
      <Icon name={icon} />
    </button>
  )
  const changeSpeed = (way: number) => (): unknown =>
    (theatre.speed.value = SPEEDS[SPEEDS.indexOf(speed) + way] ?? speed)
  return (
    <div class="theatre" ref={useAutofocus<HTMLDivElement>()}>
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
            () => theatre.setPlaying(!playing),
            { autofocus: true },
          )}
          {button('left', text.back, () => theatre.step(-1))}
          {button('right', text.forward, () => theatre.step(1))}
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
              () => shelf.write(starKey(result), starred ? undefined : new Uint8Array()),
              { 'aria-pressed': starred },
            )}
          {button('export', text.save, () => saveFile(`${game}-${mode}.qreplay`, writeReplay(reel.replay)))}
          {button('close', words().close, viewing.back)}
        </div>
      </section>
    </div>
  )
}
