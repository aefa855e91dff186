import type { JSX } from 'preact'
import { useId } from 'preact/hooks'
import { localised } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { Picture } from '#widgets/picture'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { medalName } from './labels'
import { TEXT } from './text'
import type { GameMedals } from './use-medals'
import './medals.css'

/** Shows a game's looks. A locked one can take the focus, so that a screen reader says what unlocks it. */
export function LookPicker({ game, set, medals }: GameMedals): JSX.Element {
  const { options } = useApp()
  const titleId = useId()
  const { looksTitle, looks } = localised(set.text)
  const { lookPreference } = gameOf(game)
  const chosen = options.ofGame(game)[lookPreference]
  return (
    <div class="look-picker" role="group" aria-labelledby={titleId}>
      <p id={titleId}>{looksTitle}</p>
      <div class="looks">
        {set.looks.map(({ id, medal }, index) => {
          const missing = medals.find((each) => each.id === medal && each.earnedAt === undefined)
          return (
            <button
              key={`${game} ${id}`}
              class="button"
              aria-pressed={index === chosen}
              aria-disabled={missing !== undefined}
              onClick={() => missing || options.setForGame(game, { [lookPreference]: index })}
            >
              <Picture class="look-sample" draw={(theme) => set.drawLook(index, theme)} />
              {looks[id]}
              {missing && <small>{localised(TEXT).needs(medalName(set, missing.id))}</small>}
              {(missing || index === chosen) && <Icon name={missing ? 'lock' : 'check'} />}
            </button>
          )
        })}
      </div>
    </div>
  )
}
