import type { JSX } from 'preact'
import { localised, messages } from '#engine/locale'
import { GAMES } from '#shared/games'
import { gameOf } from '../../../games'
import { useApp } from '../../app/context'
import { twoPlayerModeOf, type ModeRef } from '../../app/runs/modes'
import { openForTwo } from '../../app/two-players/open-for-two'
import { allMatches, MODES_FOR_TWO } from '../../app/two-players/tally'
import { Dialog } from '../../widgets/dialog'
import { ModePicture } from '../../widgets/mode-picture'
import { modeName } from '../../widgets/names'
import { Tally } from '../../widgets/tally'
import { twoPlayersText } from './text'

function ModeTile({ modeRef, focused }: { modeRef: ModeRef; focused: boolean }): JSX.Element {
  const app = useApp()
  const { progress, seats } = app
  const { game, mode } = modeRef
  const { accent, text } = gameOf(game)
  const isUnfinished = progress.latestInMode({ game, mode, players: seats.players }) !== undefined
  return (
    <div class="tiles list" style={{ '--accent': `var(--${accent})` }}>
      <button class="tile pictured" autofocus={focused} onClick={() => void openForTwo(app, modeRef)}>
        <ModePicture game={game} mode={mode} forTwo />
        <b>
          {localised(GAMES[game].title)} · {modeName(modeRef)}
        </b>
        <span>{localised(text).modes[mode]?.forTwo}</span>
        {isUnfinished && <span class="badge">{messages().home.continue}</span>}
      </button>
    </div>
  )
}

/** Lists every mode that two can play. */
export function TwoPlayers(): JSX.Element {
  const { system, screens, seats, profile } = useApp()
  const { commands, players: text } = messages()
  const shown = screens.game.value
  const current =
    MODES_FOR_TWO.find(({ game, mode }) => game === shown?.game && mode === shown.mode) ?? MODES_FOR_TWO[0]
  if (system.isPhone.value)
    return (
      <Dialog title={commands['app.twoPlayers']}>
        <p role="alert">{text.tooSmall}</p>
      </Dialog>
    )
  return (
    <Dialog class="modes modes-for-two" title={commands['app.twoPlayers']}>
      {[false, true].map((together) => (
        <section key={together} class="stack">
          <h3>{together ? twoPlayersText().together : twoPlayersText().against}</h3>
          {MODES_FOR_TWO.filter((modeRef) => (twoPlayerModeOf(modeRef).cooperative ?? false) === together).map(
            (modeRef) => (
              <ModeTile key={`${modeRef.game} ${modeRef.mode}`} modeRef={modeRef} focused={modeRef === current} />
            ),
          )}
          {!together && <Tally label={text.tally} results={allMatches(profile.records)} players={seats.players} />}
        </section>
      ))}
    </Dialog>
  )
}
