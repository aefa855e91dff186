import type { JSX } from 'preact'
import { localised } from '#engine/locale'
import { gameOf } from '../../games'
import { Picture } from '#widgets/picture'
import type { SittingProps } from './props'

/** The actions that have no gesture. They act on going down: a second finger makes no click while the first drags. */
export function ActionButtons({ sitting: { game, play } }: SittingProps): JSX.Element {
  const { actions, text } = gameOf(game)
  return (
    <>
      {Object.entries(actions).map(
        ([name, { icon }]) =>
          icon && (
            <button
              key={name}
              class="button action"
              tabIndex={-1}
              disabled={play.phase.value !== 'playing'}
              onMouseDown={(event) => event.preventDefault()}
              onPointerDown={({ timeStamp }) => play.controls.tap(timeStamp, name)}
              // A screen reader clicks with no pointer.
              onClick={({ detail, timeStamp }) => detail === 0 && play.controls.tap(timeStamp, name)}
            >
              <Picture class="pip" draw={icon} />
              <span>{localised(text).actions[name]}</span>
            </button>
          ),
      )}
    </>
  )
}
