import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { follow } from '#engine/follow'
import { formatNumber, localised, messages } from '#engine/locale'
import { TAKEOVER } from '#engine/ranking'
import { GAMES } from '#shared/games'
import { useApp } from '../../app/context'
import { hasRecords, modeIn } from '../../app/runs/modes'
import { assistName } from '../assist-name'
import { dailyTwistOf } from '../daily/labels'
import { TargetList } from '../daily/target-list'
import { runName, twistName } from '../names'
import { rankText, shownStats, withAssists } from '../stat'
import { HudValue } from './hud-value'
import type { ShownRunProps } from './props'
import { RaceReadOut } from './race-read-out'
import { Tip } from './tip'

function FrameRate({ shown }: ShownRunProps): JSX.Element {
  return <p class="frame-rate">{messages().frameRate(formatNumber(shown.display.frames.rate.value))}</p>
}

export function Hud({ shown }: ShownRunProps): JSX.Element {
  const { progress, deviceSettings } = useApp()
  const { game, run } = shown
  const mode = modeIn(shown, run.header)
  const { level } = run.header
  const heading = level && shown.levels?.heading?.(level.number)
  // A value such as the count of hints appears only once there is one.
  follow(useMemo(() => computed(() => Object.keys(shown.display.values.value).length), [shown.display]))
  const twist = dailyTwistOf(run.header)
  const best = progress.bestFor(shown, run.header)
  return (
    <section class="hud" aria-label={messages().status} tabIndex={0}>
      <header>
        <h1>{localised(GAMES[game].title)}</h1>
        {level && (
          <output name="level" data-value={level.number}>
            {shown.levels?.isTrial ? shown.levels.title : messages().level(formatNumber(level.number))}
          </output>
        )}
        {heading && <p>{heading}</p>}
        {!level && <p>{twist ? twistName(game, twist.id) : runName(shown, run.header.rules, run.header.options)}</p>}
        {run.header.slot === TAKEOVER && <p>{assistName(TAKEOVER, shown.mode)}</p>}
        {run.header.day && <p>{messages().commands['app.daily']}</p>}
        <RaceReadOut key={run.header.id} shown={shown} />
        {deviceSettings.values.value.showFrameRate && <FrameRate shown={shown} />}
      </header>
      <div class="stats">
        {shownStats(mode.hud, run.values).map((stat) => (
          <HudValue key={stat.name} shown={shown} stat={stat} values={shown.display.values} />
        ))}
        {hasRecords(shown) && !twist && !shown.levels?.isTrial && (
          <p class="stat best" hidden={!best}>
            <span>{withAssists(messages().values.best, best)}</span>
            <b>{best ? rankText(mode, best) : '–'}</b>
          </p>
        )}
      </div>
      {twist && <TargetList game={game} targets={twist.targets} />}
      <Tip shown={shown} />
    </section>
  )
}
