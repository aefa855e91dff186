import type { JSX } from 'preact'
import { formatNumber, words } from '#engine/locale'
import { range } from '#engine/mode'
import { openGame, sitting } from '../state/arcade'
import { bestAt, modeOf } from '../state/progress'
import { Dialog } from '../widgets/dialog'
import { Icon } from '#widgets/icon'
import { Picture } from '#widgets/picture'
import { rankText } from '../widgets/stat'

export function LevelPicker(): JSX.Element | null {
  const current = sitting.value
  const levels = current?.levels
  if (!current || !levels) return null
  return (
    <Dialog class="wide" title={words().levels.title}>
      <div class="levels">
        {range(1, levels.count).map((level) => {
          const best = bestAt(current, levels.id(level))
          const onScreen = level === current.run.header.level?.number
          return (
            <button
              key={level}
              class="level"
              aria-current={onScreen}
              autofocus={onScreen}
              onClick={() => void openGame({ game: current.game, mode: current.mode, level })}
            >
              <Picture class="thumbnail" draw={(palette) => levels.thumbnail(level, palette)} />
              <span>{words().level(formatNumber(level))}</span>
              {best && (
                <span class="solved">
                  <Icon name="check" />
                  <span class="unseen">{words().levels.solved}</span>
                  {rankText(modeOf(current), best)}
                </span>
              )}
            </button>
          )
        })}
      </div>
    </Dialog>
  )
}
