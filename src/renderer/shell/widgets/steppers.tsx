import type { JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import type { GameId } from '#shared/games'
import { IconButton } from '#widgets/icon-button'
import { gameOf } from '../../games'
import { useApp } from '../app/context'
import { modeOf, type ModeRef } from '../app/runs/modes'
import { optionText } from './names'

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
        <IconButton icon="minus" label={messages().ready.less} disabled={disabled} onClick={() => step(-1)} />
        <b aria-live="polite">{optionText(game, name, value)}</b>
        <IconButton icon="plus" label={messages().ready.more} disabled={disabled} onClick={() => step(1)} />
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
