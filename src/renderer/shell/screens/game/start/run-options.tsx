import { Fragment, type JSX } from 'preact'
import { toUrl } from '#engine/art/svg'
import { localised } from '#engine/locale'
import type { ModeOption } from '#engine/mode'
import { useLoaded } from '#engine/use-loaded'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../../../games'
import { useApp } from '../../../app/context'
import { hasFixedOptions, modeOf } from '../../../app/runs/modes'
import { openOptionList, stepOption } from '../../../app/runs/start-options'
import { optionText } from '../../../widgets/names'
import { Stepper, type OptionProps } from '../../../widgets/steppers'
import type { GameScreenProps } from '../props'
import { OptionsButton } from './options-dialog'

function ListButton({ game, name, value, disabled, open }: OptionProps & { open: () => unknown }): JSX.Element {
  return (
    <button class="button option-list" aria-haspopup="dialog" disabled={disabled} onClick={open}>
      <span>{localised(gameOf(game).text).labels[name]}</span> <b>{optionText(game, name, value)}</b>
      <Icon name="levels" />
    </button>
  )
}

function Preview({ game, name, value, picture }: OptionProps & Required<Pick<ModeOption, 'picture'>>): JSX.Element {
  // The picture is only decoration, so its caption stands alone if it cannot be loaded.
  const url = useLoaded(() => picture(value).then(toUrl, () => undefined), [picture, value])
  return (
    <p class="option-preview">
      {url && <img src={url} alt="" draggable={false} />}
      <span>{localised(gameOf(game).text).notes?.[name]?.[value]}</span>
    </p>
  )
}

/** Shows the options of the run on the start screen. Changing one replaces the run. */
export function RunOptions({ screen }: GameScreenProps): JSX.Element {
  const app = useApp()
  const { header } = screen.run
  const offered = Object.entries(modeOf(screen, header.rules).options ?? {})
  const disabled = hasFixedOptions(screen, header)
  if (modeOf(screen).presets) return <OptionsButton screen={screen} />
  return (
    <>
      {offered.map(([name, { hidden, implied, list, picture }]) => {
        const value = header.options?.[name] ?? implied
        if (hidden || value === undefined) return null
        const option = { game: screen.game, name, value, disabled }
        return (
          <Fragment key={name}>
            {list ? (
              <ListButton {...option} open={() => openOptionList(app, screen, name)} />
            ) : (
              <Stepper {...option} step={(way) => stepOption(app, screen, name, way)} />
            )}
            {picture && <Preview {...option} picture={picture} />}
          </Fragment>
        )
      })}
    </>
  )
}
