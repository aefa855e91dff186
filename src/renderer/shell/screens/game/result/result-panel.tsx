import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { NextStep } from '#engine/controller'
import type { Result } from '#shared/stored/results'
import { Icon } from '#widgets/icon'
import { Stars } from '#widgets/stars'
import { useApp } from '../../../app/context'
import type { App } from '../../../app/create-app'
import type { Ending, GameScreenState } from '../../../app/navigation/screen-state'
import { takeOver } from '../../../app/replays/watch'
import { findLevel, hasFixedOptions, modeIn } from '../../../app/runs/modes'
import { outcomeTitle } from '../../../widgets/names'
import { shownStats } from '../../../widgets/stat'
import { Steppers } from '../../../widgets/steppers'
import type { GameScreenProps } from '../props'
import { gameText } from '../text'
import { DailyResult } from './daily-result'
import { MedalAwards } from './lazy-medal-awards'
import { PlayOnButtons } from './play-on-buttons'
import { ResultCard } from './result-card'
import { ResultChoices } from './result-choices'
import { ResultFigures } from './result-figures'
import { standingOf } from './standing'
import { StandingLine } from './standing-line'

const TRY_AGAIN_REWIND_MS = 10_000

/** A generated puzzle is followed by another, unless it was a daily challenge. */
const leadsToNewPuzzle = ({ run }: GameScreenState): boolean => !run.realTime && !run.header.level && !run.header.day

function nextPuzzle({ navigator }: App, screen: GameScreenState, { outcome }: Result): NextStep | undefined {
  const { another, next } = gameText().result
  if (leadsToNewPuzzle(screen)) return { label: another, run: () => navigator.newPuzzle() }
  const { level } = screen.run.header
  const following = outcome === 'won' && screen.levels && level && findLevel(screen.levels, level.number + 1)
  return following ? { label: next, run: () => navigator.openNextLevel(screen, following) } : undefined
}

export function ResultPanel({ screen, ending }: GameScreenProps & { ending: Ending }): JSX.Element {
  const app = useApp()
  const { input } = app
  const { game, run, liveRun, levels } = screen
  const mode = modeIn(screen, run.header)
  const { result } = ending
  const { level } = run.header
  const next = liveRun.controller.nextStep?.() ?? nextPuzzle(app, screen, result)
  const stars = level && result.outcome === 'won' ? levels?.stars?.(level.number, result) : undefined
  const standing = levels?.isTrial ? undefined : standingOf(mode, ending)
  const tryAgain = (): void =>
    void takeOver(app, game, run.header, (header) => run.rewound(Math.max(0, run.time - TRY_AGAIN_REWIND_MS), header))
  const report = liveRun.view.report?.()
  useLayoutEffect(() => {
    if (run.realTime) input.resultGuard.raise()
  }, [])

  return (
    <ResultCard
      class={`${run.realTime ? 'guarded' : ''} ${report ? 'reported' : ''}`}
      title={outcomeTitle(screen, result)}
      ending={ending}
      celebration={standing?.celebration ?? 'none'}
    >
      {/* A status that appears with its words already in it may go unread, so the focused button points here too. */}
      <div role="status" id="result">
        {stars && <Stars count={stars} />}
        <ResultFigures game={game} stats={shownStats(mode.summary ?? mode.hud, result.values)} values={result.values} />
        {standing && <StandingLine standing={standing} result={result} />}
        <div class="awards">
          <MedalAwards game={game} result={result} />
          <DailyResult screen={screen} result={result} />
        </div>
      </div>
      {liveRun.controller.resultNote?.()}
      {leadsToNewPuzzle(screen) && !hasFixedOptions(screen, run.header) && <Steppers modeRef={screen} />}
      <PlayOnButtons next={next} again={gameText().result.again} />
      {run.realTime && (
        <button class="button" onClick={tryAgain}>
          <Icon name="undo" />
          {gameText().tryAgain}
        </button>
      )}
      <ResultChoices result={result} levels={levels} />
      {report && <div class="report">{report}</div>}
    </ResultCard>
  )
}
