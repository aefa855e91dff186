import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { announce } from '#engine/announce'
import { sentences } from '#engine/narration'
import type { Mode } from '#engine/game'
import { localised, words } from '#engine/locale'
import { lead } from '#engine/profile/records'
import { gameOf } from '../../games'
import { resultGuard } from '../input/result-guard'
import { openGame, playAgain, type Ending } from '../state/arcade'
import { modeOf } from '../state/progress'
import { CommandButton } from '../widgets/command-button'
import { Icon } from '../widgets/icon'
import { assistsText, rankText, statLabel, statText, TIME, withAssists } from '../widgets/stat'
import type { SittingProps } from './props'
import { Panel } from './panel'

function compare(mode: Mode, { result, previousBest }: Ending): { record: boolean; text: string } {
  const text = words().result
  if (!previousBest) return { record: true, text: text.first }
  const ahead = lead(result, previousBest, mode.ranking)
  if (ahead > 0) return { record: true, text: text.newBest(rankText(mode, previousBest)) }
  return { record: false, text: ahead === 0 ? text.equalBest : text.yourBest(rankText(mode, previousBest)) }
}

export function ResultPanel({ sitting, ending }: SittingProps & { ending: Ending }): JSX.Element {
  const { game, run } = sitting
  const mode = modeOf(sitting)
  const { result } = ending
  const { record, text } = compare(mode, ending)
  const level = run.header.level?.number ?? Infinity
  const hasNext = level < (mode.levels?.count ?? 0)
  const title = localised(gameOf(game).text)[result.outcome] ?? ''
  const stats = [...(mode.summary ?? mode.hud), TIME].map((stat) => ({
    label: statLabel(game, stat),
    value: statText(stat, result.values[stat.name]),
  }))
  useLayoutEffect(() => {
    if (run.realTime) resultGuard.raise()
    announce(
      `${title} ${sentences(...stats.map(({ label, value }) => `${label} ${value}`), assistsText(result))} ${text}`,
    )
  }, [])

  return (
    <Panel class={run.realTime ? 'result guarded' : 'result'} title={title}>
      <div role="status">
        <dl class="stats">
          {stats.map(({ label, value }) => (
            <div key={label} class="stat">
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <p class={record ? 'verdict record' : 'verdict'}>
          {record && <Icon name="star" />}
          {withAssists(text, result)}
        </p>
      </div>
      {hasNext && (
        <button
          class="button primary"
          autofocus
          onClick={() => void openGame({ game, mode: sitting.mode, level: level + 1 })}
        >
          <Icon name="right" />
          {words().result.next}
        </button>
      )}
      {mode.levels && !hasNext && <CommandButton command="game.levels" look="primary" />}
      <button class={mode.levels ? 'button' : 'button primary'} autofocus={!mode.levels} onClick={playAgain}>
        <Icon name="restart" />
        {words().result.again}
      </button>
      <CommandButton command="game.home" label={words().pause.quit} />
    </Panel>
  )
}
