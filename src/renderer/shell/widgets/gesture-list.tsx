import type { JSX } from 'preact'
import type { GestureName } from '#engine/game'
import { localised, messages } from '#engine/locale'
import type { GameId } from '#shared/games'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../games'

/** Lists what each of a game's gestures does. */
export function GestureList({ game }: { game: GameId }): JSX.Element {
  const gestures = Object.entries(localised(gameOf(game).text).gestures) as [GestureName, string][]
  return (
    <dl class="controls gestures">
      {gestures.map(([name, effect]) => (
        <div key={name}>
          <dt>{effect}</dt>
          <dd>
            {messages().gestures[name]}
            <Icon name={name} />
          </dd>
        </div>
      ))}
    </dl>
  )
}
