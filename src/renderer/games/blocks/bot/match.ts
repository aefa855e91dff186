import type { Run } from '#engine/session/run'
import { boardOf, type GameEvent, type State } from '../rules/state'
import { BotSource } from './bot-source'
import { decide } from './search'
import type { Strength } from './strengths'

const FRAME_MS = 16

/** Plays a run with no window, with a bot for each player, until it ends or `done` returns true. */
export function playOut(
  run: Run<State, GameEvent>,
  strengths: readonly Strength[],
  done: () => boolean,
  think = decide,
): void {
  const bots = strengths.slice(0, run.playerCount).map((strength, index) => {
    const player = index + 1
    return new BotSource({
      board: () => boardOf(run.state, player),
      send: (time, action) => run.input(time, action, [], player),
      pieceMs: strength.pieceMs,
      think: (visible, answer) => answer(think(visible, strength)),
    })
  })
  while (!run.outcome && !done()) {
    run.advanceTo(run.time + FRAME_MS)
    for (const bot of bots) bot.poll(run.time)
  }
}
