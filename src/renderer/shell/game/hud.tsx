import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { follow } from '#engine/follow'
import type { Stat } from '#engine/mode'
import { formatNumber, localised, words } from '#engine/locale'
import { GAMES } from '#shared/games'

import { settings } from '../state/profile'
import { bestAt, modeOf, tableOf } from '../state/progress'
import { PRACTICE } from '../state/runs'
import { ControlsList } from '../widgets/controls-list'
import { Picture } from '#widgets/picture'
import { modeName, rankText, shownStats, statLabel, statText, withAssists } from '../widgets/stat'
import type { Shown } from './props'
import { RaceReadOut } from './race-read-out'

interface SittingProps {
  readonly sitting: Shown
}

const ICON_SLOTS = 5

function Icons({ icon, count }: { icon: NonNullable<Stat['icon']>; count: number }): JSX.Element {
  return (
    <>
      <span class="icon-count">{formatNumber(count)}</span>
      {Array.from({ length: Math.max(ICON_SLOTS, count) }, (_, slot) => (
        <Picture key={slot} class={slot < count ? 'pip' : 'pip empty'} draw={icon} />
      ))}
    </>
  )
}

function Value({ sitting: { game, play }, stat }: SittingProps & { stat: Stat }): JSX.Element {
  // Signals go straight into the DOM, so the clock changes an attribute at each frame and renders nothing.
  const [value, text] = useMemo(() => {
    const raw = computed(() => play.values.value[stat.name] ?? 0)
    return [raw, computed(() => statText(stat, play.values.value))] as const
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

function FrameRate({ sitting }: SittingProps): JSX.Element {
  return <p class="frame-rate">{words().frameRate(formatNumber(sitting.play.frames.rate.value))}</p>
}

export function Hud({ sitting }: SittingProps): JSX.Element {
  const { game, run } = sitting
  const mode = modeOf(sitting)
  const { level } = run.header
  // A value such as the count of hints appears only once there is one.
  follow(useMemo(() => computed(() => Object.keys(sitting.play.values.value).length), [sitting]))
  const best = bestAt(sitting, tableOf(sitting, run.header))
  const tip = level && sitting.levels?.note?.(level.number)
  return (
    <section class="hud" aria-label={words().status} tabIndex={0}>
      <header>
        <h1>{localised(GAMES[game].title)}</h1>
        {level && (
          <output name="level" data-value={level.number}>
            {words().level(formatNumber(level.number))}
          </output>
        )}
        {!level && <p>{modeName(sitting)}</p>}
        {run.header.slot === PRACTICE && <p>{words().assists.practice}</p>}
        {run.header.day && <p>{words().commands['app.daily']}</p>}
        <RaceReadOut key={run.header.id} shown={sitting} />
        {settings.value.showFrameRate && <FrameRate sitting={sitting} />}
      </header>
      <div class="stats">
        {shownStats(mode.hud, run.values).map((stat) => (
          <Value key={stat.name} sitting={sitting} stat={stat} />
        ))}
        <p class="stat best">
          <span>{withAssists(words().values.best, best)}</span>
          <b>{best ? rankText(mode, best) : '–'}</b>
        </p>
      </div>
      {tip && <p class="tip">{tip}</p>}
      {run.realTime && sitting.rival && <ControlsList game={game} mode={sitting.mode} />}
    </section>
  )
}
