import type { JSX } from 'preact'
import { GRADES } from '#engine/daily'
import { messages } from '#engine/locale'
import type { GameId } from '#shared/games'
import type { Targets } from '#shared/stored/twist'
import { statLabel, statText } from '../stat'
import { targetStat } from './labels'
import { MarkIcon } from './mark-icon'

export function TargetList({ game, targets }: { game: GameId; targets: Targets }): JSX.Element {
  const stat = targetStat(targets)
  return (
    <p class="targets">
      <small>{messages().challenges.targets(statLabel(game, stat))}</small>
      {GRADES.map((grade) => (
        <span key={grade}>
          <MarkIcon mark={grade} />
          {statText(stat, { [stat.name]: targets[grade] })}
        </span>
      ))}
    </p>
  )
}
