import type { JSX } from 'preact'
import { playerOption } from '#engine/players'
import { useApp } from '../../../app/context'
import { hasFixedOptions, twoPlayerModeOf } from '../../../app/runs/modes'
import { stepOption } from '../../../app/runs/start-options'
import { Stepper } from '../../../widgets/steppers'
import type { GameScreenProps } from '../props'

interface Props extends GameScreenProps {
  readonly player: number
  /** This chooses between the player's handicaps and their other options. */
  readonly handicaps: boolean
}

/** Shows one player's own options for the run on the start screen. Changing one replaces the run. */
export function PlayerOptions({ screen, player, handicaps }: Props): JSX.Element {
  const app = useApp()
  const { header } = screen.run
  const offered = Object.entries(twoPlayerModeOf(screen).playerOptions)
  return (
    <>
      {offered
        .filter(([, { handicap = false }]) => handicap === handicaps)
        .map(([name, { initial }]) => (
          <Stepper
            key={name}
            game={screen.game}
            name={name}
            value={header.options?.[playerOption(name, player)] ?? initial}
            disabled={hasFixedOptions(screen, header)}
            step={(way) => stepOption(app, screen, playerOption(name, player), way)}
          />
        ))}
    </>
  )
}
