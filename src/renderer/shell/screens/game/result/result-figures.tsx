import type { JSX } from 'preact'
import type { Stat } from '#engine/mode'
import type { Values } from '#engine/rules/rules'
import type { GameId } from '#shared/games'
import { statLabel, statText } from '../../../widgets/stat'
import { CountUp } from './count-up'

interface Props {
  readonly game: GameId
  /** The first figure is the largest, and counts up. */
  readonly stats: readonly Stat[]
  readonly values: Values
}

export function ResultFigures({ game, stats, values }: Props): JSX.Element {
  return (
    <dl class="stats">
      {stats.map((stat, index) => (
        <div key={stat.name} class="stat">
          <dt>{statLabel(game, stat)}</dt>
          <dd>{index === 0 ? <CountUp stat={stat} values={values} /> : statText(stat, values)}</dd>
        </div>
      ))}
    </dl>
  )
}
