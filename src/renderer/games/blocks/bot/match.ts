import type { Run } from '#engine/session/run'
import type { Board } from '../rules/board'
import { boardInPlay } from '../rules/computer-match-state'
import { contestantOf, type MatchEvent, type MatchState } from '../rules/match-state'
import type { State } from '../rules/state'
import { BOT_STEP_MS, BotSource } from './bot-source'
import { decide } from './search'
import type { Strength } from './strengths'

type Think = typeof decide

function botFor(
  run: Pick<Run, 'input'>,
  player: number,
  board: () => Board | undefined,
  strength: Strength,
  think: Think,
): BotSource {
  return new BotSource({
    board,
    send: (time, action) => run.input(time, action, [], player),
    pieceMs: strength.pieceMs,
    think: (visible, answer) => answer(think(visible, strength)),
  })
}

/** Plays a run with no window, with a bot for each player, until it ends or `done` returns true. */
export function playOut(
  run: Pick<Run<State>, 'state' | 'time' | 'outcome' | 'playerCount' | 'advanceTo' | 'input'>,
  strengths: readonly Strength[],
  done: () => boolean,
  think = decide,
): void {
  const bots = strengths
    .slice(0, run.playerCount)
    .map((strength, index) => botFor(run, index + 1, () => boardInPlay(run.state, index + 1), strength, think))
  while (!run.outcome && !done()) {
    run.advanceTo(run.time + BOT_STEP_MS)
    for (const bot of bots) bot.poll(run.time)
  }
}

/** Plays a match for two in the same way, until it ends or reaches the play time `until`. */
export function playMatch(run: Run<MatchState, MatchEvent>, strengths: readonly Strength[], until = Infinity): void {
  const goesOn = (): boolean => !run.outcome && run.time < until
  while (goesOn()) {
    // Each round has new boards, and so new bots.
    const bots = strengths.map((strength, index) =>
      botFor(run, index + 1, () => contestantOf(run.state, index + 1).board, strength, decide),
    )
    do {
      if (run.state.stage === 'playing') for (const bot of bots) bot.poll(run.time)
      run.advanceTo(run.time + BOT_STEP_MS)
    } while (goesOn() && run.state.stage === 'playing')
  }
}
