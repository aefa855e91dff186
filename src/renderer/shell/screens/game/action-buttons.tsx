import type { JSX } from 'preact'
import { localised } from '#engine/locale'
import { FIRST_PLAYER } from '#shared/stored/input'
import { Picture } from '#widgets/picture'
import { gameOf } from '../../../games'
import type { GameScreenProps } from './props'

/**
 * Shows a button for each action that has no gesture. The buttons act on going down, because a second finger makes no
 * click while the first drags.
 */
export function ActionButtons({ screen: { game, liveRun } }: GameScreenProps): JSX.Element {
  const { actions, text } = gameOf(game)
  const controls = liveRun.controlsOf(FIRST_PLAYER)
  return (
    <>
      {Object.entries(actions).map(
        ([name, { icon }]) =>
          icon && (
            <button
              key={name}
              class="button action"
              tabIndex={-1}
              disabled={liveRun.phase.value !== 'playing'}
              onMouseDown={(event) => event.preventDefault()}
              onPointerDown={({ timeStamp }) => controls.tap(timeStamp, name)}
              // A screen reader clicks with no pointer.
              onClick={({ detail, timeStamp }) => detail === 0 && controls.tap(timeStamp, name)}
            >
              <Picture class="pip" draw={icon} />
              <span>{localised(text).actions[name]}</span>
            </button>
          ),
      )}
    </>
  )
}
