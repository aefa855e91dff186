import type { JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import type { Numbers } from '#engine/mode'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../games'
import { useApp } from '../app/context'
import { modeOf, type ModeRef } from '../app/modes'
import { optionText } from './stat'

interface Props {
  readonly modeRef: ModeRef
  /** A run that came with its own options shows these, and they cannot be changed. */
  readonly fixed?: Numbers
  readonly changed?: () => void
}

/** Shows a mode's options, each between a Less and a More button. */
export function Steppers({ modeRef, fixed, changed }: Props): JSX.Element {
  const { options } = useApp()
  const { labels } = localised(gameOf(modeRef.game).text)
  const step = (name: string, way: number) => (): unknown => options.step(modeRef, name, way) && changed?.()
  return (
    <>
      {Object.entries(fixed ?? options.ofMode(modeRef))
        .filter(([name]) => !modeOf(modeRef).options?.[name]?.hidden)
        .map(([name, value]) => (
          <div key={name} class="stepper" role="group" aria-label={labels[name]}>
            <span>{labels[name]}</span>
            <div>
              <button
                class="button icon"
                aria-label={messages().ready.less}
                disabled={fixed !== undefined}
                onClick={step(name, -1)}
              >
                <Icon name="minus" />
              </button>
              <b aria-live="polite">{optionText(modeRef.game, name, value)}</b>
              <button
                class="button icon"
                aria-label={messages().ready.more}
                disabled={fixed !== undefined}
                onClick={step(name, 1)}
              >
                <Icon name="plus" />
              </button>
            </div>
          </div>
        ))}
    </>
  )
}
