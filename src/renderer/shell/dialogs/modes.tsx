import type { JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import { GAMES, modesOf } from '#shared/games'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../games'
import { openGame } from '../state/arcade'
import { lastGame, sitting } from '../state/screen'
import { latestRun } from '../state/progress'
import { Dialog } from '../widgets/dialog'
import { progressText } from '../widgets/stat'

export function Modes(): JSX.Element | null {
  const game = lastGame.value
  if (!game) return null
  const { accent, text } = gameOf(game)
  const current = sitting.value?.mode ?? latestRun(game)?.mode ?? modesOf(game)[0]
  return (
    <Dialog class="modes" title={localised(GAMES[game].title)}>
      <div class="tiles" style={{ '--accent': `var(--${accent})` }}>
        {modesOf(game).map((mode) => {
          const progress = progressText({ game, mode })
          return (
            <button
              key={mode}
              class="tile"
              aria-current={mode === sitting.value?.mode}
              autofocus={mode === current}
              onClick={() => void openGame({ game, mode })}
            >
              <b>{localised(text).modes[mode]?.name}</b>
              <span>{localised(text).modes[mode]?.about}</span>
              <span class="tile-foot">
                <span class={progress ? 'card-record set' : 'card-record'}>
                  <Icon name="star" />
                  {progress ?? messages().home.unplayed}
                </span>
                {latestRun(game, mode) && <span class="badge">{messages().home.continue}</span>}
              </span>
            </button>
          )
        })}
      </div>
    </Dialog>
  )
}
