import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { follow } from '#engine/follow'
import type { Stat } from '#engine/mode'
import { formatNumber, localised, messages } from '#engine/locale'
import { TAKEOVER } from '#engine/storage/records'
import { GAMES } from '#shared/games'

import { settings } from '../state/profile'
import { bestAt, modeOf, tableOf } from '../state/progress'

import { ControlsList } from '../widgets/controls-list'
import { Picture } from '#widgets/picture'
import { rankText, runName, shownStats, statLabel, statText, withAssists } from '../widgets/stat'
import type { ShownProps } from './props'
import { RaceReadOut } from './race-read-out'
import { Tip } from './tip'

const ICON_SLOTS = 5

function Icons({ icon, count }: { icon: NonNullable<Stat['icon']>; count: number }): JSX.Element {
  return (
    <>
      <span class="icon-count">{formatNumber(count)}</span>
      {Array.from({ length: ICON_SLOTS }, (_, slot) => (
        <Picture key={slot} class={slot < count ? 'pip' : 'pip empty'} draw={icon} />
      ))}
    </>
  )
}

function Value({ shown: { game, play }, stat }: ShownProps & { stat: Stat }): JSX.Element {
  // Signals go straight into the DOM, so the clock changes an attribute at each frame and renders nothing.
  const [value, text] = useMemo(() => {
    const raw = computed(() => play.values.value[stat.name] ?? 0)
    const whole = computed(() => play.values.value[stat.outOf ?? ''] ?? 0)
    return [raw, computed(() => statText(stat, { [stat.name]: raw.value, [stat.outOf ?? '']: whole.value }))] as const
  }, [play, stat])
  return (
    <label class={stat.icon ? 'stat counted' : 'stat'}>
      <span>{statLabel(game, stat)}</span>
      <output name={stat.name} data-value={value} aria-live="off">
        {stat.icon ? <Icons icon={stat.icon} count={value.value} /> : text}
      </output>
    </label>
  )
}

function FrameRate({ shown }: ShownProps): JSX.Element {
  return <p class="frame-rate">{messages().frameRate(formatNumber(shown.play.frames.rate.value))}</p>
}

export function Hud({ shown }: ShownProps): JSX.Element {
  const { game, run } = shown
  const mode = modeOf(shown)
  const { level } = run.header
  // A value such as the count of hints appears only once there is one.
  follow(useMemo(() => computed(() => Object.keys(shown.play.values.value).length), [shown]))
  const best = bestAt(shown, tableOf(shown, run.header))
  return (
    <section class="hud" aria-label={messages().status} tabIndex={0}>
      <header>
        <h1>{localised(GAMES[game].title)}</h1>
        {level && (
          <output name="level" data-value={level.number}>
            {messages().level(formatNumber(level.number))}
          </output>
        )}
        {!level && <p>{runName(shown, run.header.options)}</p>}
        {run.header.slot === TAKEOVER && <p>{messages().assists.practice}</p>}
        {run.header.day && <p>{messages().commands['app.daily']}</p>}
        <RaceReadOut key={run.header.id} shown={shown} />
        {settings.value.showFrameRate && <FrameRate shown={shown} />}
      </header>
      <div class="stats">
        {shownStats(mode.hud, run.values).map((stat) => (
          <Value key={stat.name} shown={shown} stat={stat} />
        ))}
        <p class="stat best">
          <span>{withAssists(messages().values.best, best)}</span>
          <b>{best ? rankText(mode, best) : '–'}</b>
        </p>
      </div>
      <Tip shown={shown} />
      {shown.play.live && (
        <div class="reminder">
          <ControlsList game={game} mode={shown.mode} />
        </div>
      )}
    </section>
  )
}
