import type { JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import type { GameId } from '#shared/games'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../games'
import { useApp } from '../app/context'
import { modeOf, type ModeRef } from '../app/runs/modes'
import { optionText } from './stat'

export interface OptionProps {
  readonly game: GameId
  readonly name: string
  readonly value: number
  readonly disabled?: boolean
}

/** Shows an option between a Less and a More button. */
export function Stepper({
  game,
  name,
  value,
  disabled,
  step,
}: OptionProps & { step: (way: number) => unknown }): JSX.Element {
  const label = localised(gameOf(game).text).labels[name]
  return (
    <div class="stepper" role="group" aria-label={label}>
      <span>{label}</span>
      <div>
        <button class="button icon" aria-label={messages().ready.less} disabled={disabled} onClick={() => step(-1)}>
          <Icon name="minus" />
        </button>
        <b aria-live="polite">{optionText(game, name, value)}</b>
        <button class="button icon" aria-label={messages().ready.more} disabled={disabled} onClick={() => step(1)}>
          <Icon name="plus" />
        </button>
      </div>
    </div>
  )
}

/** Shows the options that a mode's next run will have. */
export function Steppers({ modeRef }: { modeRef: ModeRef }): JSX.Element {
  const { options } = useApp()
  return (
    <>
      {Object.entries(options.ofMode(modeRef))
        .filter(([name]) => !modeOf(modeRef).options?.[name]?.hidden)
        .map(([name, value]) => (
          <Stepper
            key={name}
            game={modeRef.game}
            name={name}
            value={value}
            step={(way) => options.step(modeRef, name, way)}
          />
        ))}
    </>
  )
}
