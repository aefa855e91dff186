import type { JSX } from 'preact'
import type { Host } from '#engine/host'
import type { Levels } from '#engine/levels'
import { localised } from '#engine/locale'
import { Picture } from '#widgets/picture'
import type { MazeSetup } from '../rules/puzzle'
import { FIRST_STEPS, MAZES } from './mazes'
import { figureOf, pictureOf } from './pictures'
import { ALBUM_TEXT } from './text'

interface Props {
  readonly host: Host
  readonly current: number
  readonly choose: (level: number) => void
}

/** Shows a sticker for each friend who has been found, and a silhouette for each of the others. */
function Album({ host, current, choose }: Props): JSX.Element {
  const text = localised(ALBUM_TEXT)
  return (
    <div class="album" role="group" aria-label={text.album}>
      {MAZES.map(({ friend }, index) => {
        const isFound = host.bestOnLevel(FIRST_STEPS, friend) !== undefined
        return (
          <button
            key={friend}
            aria-label={text[isFound ? 'found' : 'missing'](text.friends[friend])}
            aria-current={index + 1 === current}
            autofocus={index + 1 === current}
            onClick={() => choose(index + 1)}
          >
            <Picture class={isFound ? 'sticker' : 'silhouette'} draw={() => (isFound ? pictureOf : figureOf)(friend)} />
          </button>
        )
      })}
    </div>
  )
}

export const firstStepsLevels = (host: Host): Levels<MazeSetup> => ({
  count: MAZES.length,
  id: (level) => MAZES[level - 1]!.friend,
  setup: (level) => ({ rows: MAZES[level - 1]!.rows, world: MAZES[level - 1]!.world }),
  thumbnail: (level) => pictureOf(MAZES[level - 1]!.friend),
  picker: (current, choose) => <Album host={host} current={current} choose={choose} />,
})
