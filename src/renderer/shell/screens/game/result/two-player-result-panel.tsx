import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { messages } from '#engine/locale'
import { joinPlayerOptions, optionsByPlayer } from '#engine/players'
import { Facts } from '#widgets/facts'
import { Icon } from '#widgets/icon'
import { useApp } from '../../../app/context'
import type { Ending } from '../../../app/navigation/screen-state'
import { hasFixedOptions, modeOf, twoPlayerModeOf } from '../../../app/runs/modes'
import { changeOptions } from '../../../app/runs/start-options'
import { outcomeTitle } from '../../../widgets/names'
import { statLabel, statText } from '../../../widgets/stat'
import { Tally } from '../../../widgets/tally'
import type { GameScreenProps } from '../props'
import { SeatCards } from '../seat-cards'
import { gameText } from '../text'
import { MedalAwards } from './lazy-medal-awards'
import { PlayOnButtons } from './play-on-buttons'
import { ResultCard } from './result-card'
import { ResultChoices } from './result-choices'
import { ResultFigures } from './result-figures'
import { standingOf } from './standing'
import { StandingLine } from './standing-line'

/** After a lopsided match, this leads to the start screen of one with handicaps. */
function HandicapOffer({ screen }: GameScreenProps): JSX.Element | null {
  const app = useApp()
  const { run, gameModule, mode, players } = screen
  const { options = {} } = run.header
  const sides = optionsByPlayer(options).map((own, index) => ({ options: own, values: run.valuesOf(index + 1) }))
  const offer = gameModule.offerHandicap?.({ mode, options, players: sides })
  if (!offer || hasFixedOptions(screen, run.header)) return null
  return (
    <button class="button" onClick={() => void changeOptions(app, screen, joinPlayerOptions(offer.changes))}>
      <Icon name="settings" />
      {gameText().players.offer(app.seats.nameOf(players, offer.helps))}
    </button>
  )
}

export function TwoPlayerResultPanel({ screen, ending }: GameScreenProps & { ending: Ending }): JSX.Element {
  const { input, seats, profile } = useApp()
  const { game, run, liveRun, players, playerProfiles } = screen
  const { result } = ending
  const { cooperative, summary = [], playerSummary } = twoPlayerModeOf(screen)
  const text = gameText().players
  const standing = cooperative ? standingOf(modeOf(screen), ending) : undefined
  const matchTitle = result.winner ? text.wins(seats.nameOf(players, result.winner)) : text.draw
  useLayoutEffect(() => input.resultGuard.raise(), [])

  return (
    <ResultCard
      class="two-players guarded"
      title={cooperative ? outcomeTitle(screen, result) : matchTitle}
      ending={ending}
      celebration={standing?.celebration ?? (result.winner ? 'medium' : 'none')}
    >
      <div role="status" id="result">
        {cooperative && <ResultFigures game={game} stats={summary} values={result.values} />}
        <SeatCards players={players} winner={result.winner}>
          {(player) => <ResultFigures game={game} stats={playerSummary} values={run.valuesOf(player)} />}
        </SeatCards>
        {liveRun.view.report?.()}
        {!cooperative && summary.length > 0 && (
          <Facts facts={summary.map((stat) => [statLabel(game, stat), statText(stat, result.values)])} />
        )}
        {standing ? (
          <StandingLine standing={standing} result={result} />
        ) : (
          <Tally
            label={messages().players.tally}
            results={(playerProfiles[0] ?? profile).records.of(screen)}
            players={players!}
          />
        )}
        <div class="awards">
          <MedalAwards game={game} result={result} />
        </div>
      </div>
      <PlayOnButtons
        next={liveRun.controller.nextStep?.()}
        again={cooperative ? gameText().result.again : text.rematch}
      />
      <HandicapOffer screen={screen} />
      <ResultChoices result={result} />
    </ResultCard>
  )
}
