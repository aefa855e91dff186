import type { JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import { GAMES, modesOf, type GameId } from '#shared/games'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { Dialog } from '../../widgets/dialog'
import { progressText } from '../../widgets/stat'

export function Modes({ game }: { game: GameId }): JSX.Element {
  const { screens, progress, navigator } = useApp()
  const { accent, text } = gameOf(game)
  const current = screens.game.value?.mode ?? progress.latestRun(game)?.mode ?? modesOf(game)[0]
  return (
    <Dialog class="modes" title={localised(GAMES[game].title)}>
      <div class="tiles" style={{ '--accent': `var(--${accent})` }}>
        {modesOf(game).map((mode) => {
          const record = progressText(progress, { game, mode })
          const isUnfinished = (progress.latestInMode({ game, mode })?.order ?? 0) > 0
          return (
            <button
              key={mode}
              class="tile"
              aria-current={mode === screens.game.value?.mode}
              autofocus={mode === current}
              onClick={() => void navigator.openRun({ game, mode })}
            >
              <b>{localised(text).modes[mode]?.name}</b>
              <span>{localised(text).modes[mode]?.about}</span>
              <span class="tile-foot">
                <span class={record ? 'card-record set' : 'card-record'}>
                  <Icon name="star" />
                  {record ?? messages().home.unplayed}
                </span>
                {isUnfinished && <span class="badge">{messages().home.continue}</span>}
              </span>
            </button>
          )
        })}
      </div>
    </Dialog>
  )
}
