import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { follow } from '#engine/follow'
import type { Action } from '#engine/input/actions'
import { localised } from '#engine/locale'
import { FIRST_PLAYER } from '#shared/stored/input'
import { Picture } from '#widgets/picture'
import { gameOf } from '../../../games'
import { hasAction } from '../../app/runs/modes'
import type { GameScreenProps } from './props'

type Props = GameScreenProps & Required<Pick<Action, 'icon'>> & { readonly name: string; readonly player: number }

/** The button acts on going down, because a second finger makes no click while the first drags. */
function ActionButton({ screen: { game, gameModule, liveRun }, name, icon, player }: Props): JSX.Element {
  const controls = liveRun.controlsOf(player)
  const isOn = useMemo(
    () => computed(() => (follow(liveRun.values), liveRun.controller.isOn?.(name, player))),
    [liveRun],
  )
  return (
    <button
      class="button action"
      tabIndex={-1}
      disabled={liveRun.phase.value !== 'playing'}
      aria-pressed={isOn.value}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={({ timeStamp }) => controls.tap(timeStamp, name)}
      // A screen reader clicks with no pointer.
      onClick={({ detail, timeStamp }) => detail === 0 && controls.tap(timeStamp, name)}
    >
      <Picture class="pip" draw={gameModule.icons![icon]!} />
      <span>{localised(gameOf(game).text).actions[name]}</span>
    </button>
  )
}

/** Shows a button for each of the run's actions that has no gesture. */
export function ActionButtons({ screen, player = FIRST_PLAYER }: GameScreenProps & { player?: number }): JSX.Element {
  return (
    <>
      {Object.entries(gameOf(screen.game).actions).map(
        ([name, { icon }]) =>
          icon &&
          hasAction(screen, screen.run.header.rules, name) && (
            <ActionButton key={name} screen={screen} name={name} icon={icon} player={player} />
          ),
      )}
    </>
  )
}
