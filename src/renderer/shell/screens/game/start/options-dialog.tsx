import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { localised } from '#engine/locale'
import type { Numbers } from '#engine/mode'
import { Icon } from '#widgets/icon'
import { Choice } from '#widgets/setting-rows'
import { gameOf } from '../../../../games'
import { useApp } from '../../../app/context'
import { hasFixedOptions } from '../../../app/runs/modes'
import { applyOptions, isOnStartScreen } from '../../../app/runs/start-options'
import { modeName } from '../../../widgets/names'
import { presetsOf, optionsSummary } from '../../../widgets/options-summary'
import { Stepper } from '../../../widgets/steppers'
import type { GameScreenProps } from '../props'
import { gameText } from '../text'
import './options-dialog.css'

const isSame = (a: Numbers, b: Numbers): boolean => Object.keys(a).every((name) => a[name] === b[name])

function OptionsForm({ screen }: GameScreenProps): JSX.Element {
  const app = useApp()
  const { options, navigator } = app
  const { game, run } = screen
  const isFixed = hasFixedOptions(screen, run.header)
  const chosen = isFixed ? (run.header.options ?? {}) : options.ofMode(screen)
  const presets = presetsOf(screen)

  // A new run would close the dialog, so the run is replaced only once the dialog has gone.
  useEffect(
    () => () => {
      if (isOnStartScreen(app, screen) && !isFixed && !isSame(options.ofMode(screen), run.header.options ?? {}))
        void applyOptions(app)
    },
    [screen],
  )

  return (
    <>
      {!isFixed && (
        <Choice
          label={localised(gameOf(game).text).labels.preset!}
          value={presets.find(([, preset]) => isSame(preset, chosen))?.[0] ?? ''}
          choices={presets.map(([mode]) => [mode, modeName({ game, mode })])}
          change={(mode) => options.setForMode(screen, Object.fromEntries(presets)[mode]!)}
        />
      )}
      <div class="option-grid">
        {Object.entries(chosen).map(([name, value]) => (
          <Stepper
            key={name}
            {...{ game, name, value }}
            disabled={isFixed}
            step={(way) => options.step(screen, name, way)}
          />
        ))}
      </div>
      <button class="button primary" onClick={() => navigator.closeDialog()}>
        {gameText().closeOptions}
      </button>
    </>
  )
}

/** Opens the options of a mode that has too many for the start screen. */
export function OptionsButton({ screen }: GameScreenProps): JSX.Element {
  const { navigator } = useApp()
  const title = (): string => localised(gameOf(screen.game).text).labels.rules!
  const content = { title, class: 'options', body: () => <OptionsForm screen={screen} /> }
  return (
    <button
      class="button option-list options-summary"
      aria-haspopup="dialog"
      onClick={() => navigator.openDialog({ name: 'game', content })}
    >
      <span>{title()}</span> <b>{optionsSummary(screen, screen.run.header.options)}</b>
      <Icon name="settings" />
    </button>
  )
}
