import { Fragment, type JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import { GAMES, modesOf, type GameId } from '#shared/games'
import { Icon } from '#widgets/icon'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { modeOf, type ModeRef } from '../../app/runs/modes'
import { Dialog } from '../../widgets/dialog'
import { ModePicture } from '../../widgets/mode-picture'
import { progressText } from '../../widgets/stat'
import './modes.css'

function ModeTile({ game, mode }: ModeRef): JSX.Element {
  const { screens, progress, navigator } = useApp()
  const current = screens.game.value?.mode ?? progress.latestRun(game)?.mode ?? modesOf(game)[0]
  const text = localised(gameOf(game).text).modes[mode]
  const record = progressText(progress, { game, mode })
  const isUnfinished = (progress.latestInMode({ game, mode })?.order ?? 0) > 0
  return (
    <button
      class="tile pictured"
      value={mode}
      aria-current={mode === screens.game.value?.mode}
      autofocus={mode === current}
      onClick={() => void navigator.openRun({ game, mode })}
    >
      <ModePicture game={game} mode={mode} />
      <b>{text?.name}</b>
      <span>{text?.about}</span>
      <span class="tile-foot">
        {record && (
          <span class="card-record">
            <Icon name="star" />
            {record}
          </span>
        )}
        {isUnfinished && <span class="badge">{messages().home.continue}</span>}
      </span>
    </button>
  )
}

export function Modes({ game }: { game: GameId }): JSX.Element {
  const { accent, text } = gameOf(game)
  const groupOf = (mode: string): string | undefined => modeOf({ game, mode }).group
  const groups = [...new Set(modesOf(game).map(groupOf))]
  return (
    <Dialog class="modes" title={localised(GAMES[game].title)}>
      {groups.map((group) => (
        <Fragment key={group}>
          {group && <h3>{localised(text).labels[group]}</h3>}
          <div class={group ? 'tiles list' : 'tiles'} style={{ '--accent': `var(--${accent})` }}>
            {modesOf(game)
              .filter((mode) => groupOf(mode) === group)
              .map((mode) => (
                <ModeTile key={mode} game={game} mode={mode} />
              ))}
          </div>
        </Fragment>
      ))}
    </Dialog>
  )
}
