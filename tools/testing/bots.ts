// These bots play the games with no window, through the inputs that a player has.
import type { Numbers } from '#engine/mode'
import { joinPlayerOptions } from '#engine/players'
import { sine } from '#engine/rules/angles'
import type { Direction } from '#engine/rules/grid'
import { Run } from '#engine/session/run'
import type { GameId } from '#shared/games'
import { FIRST_PROFILE } from '#shared/stored/profiles'
import type { RunHeader } from '#shared/stored/run'
import { playOut } from '../../src/renderer/games/blocks/bot/match'
import { STRENGTHS } from '../../src/renderer/games/blocks/bot/strengths'
import type * as Blocks from '../../src/renderer/games/blocks/rules/state'
import type * as Maze from '../../src/renderer/games/maze/rules'
import { nodeAt } from '../../src/renderer/games/maze/rules/nodes'
import { explore } from '../../src/renderer/games/maze/rules/search'
import { EXPERT, flyUntil } from '../../src/renderer/games/shooter/bot/autopilot'
import type { CoopSetup, SoloSetup } from '../../src/renderer/games/shooter/campaign/setup'
import type * as Campaign from '../../src/renderer/games/shooter/campaign/state'
import { rulesOf } from '../tool/replay'

/** A bot plays a run on until a play time, or until the run ends. */
export type Bot = (run: Run, until: number) => void

/** A bot steps about as fast as a held key walks. */
const STEP_MS = 100

export async function runOf(game: GameId, mode: string, setup: unknown, more: Partial<RunHeader> = {}): Promise<Run> {
  const header = { id: 'bot', game, mode, rules: 1, seed: 'bot', seedChosen: false, setup, ...more }
  return new Run(await rulesOf(header), header)
}

/** Starts a run of Plane Fight's campaign, or of a mode that is built from it, under the newest rules. */
export async function flightOf(setup: SoloSetup): Promise<Run> {
  const { mode, difficulty, plane, start } = setup
  const first: Numbers = mode === 'campaign' ? { firstStage: start } : mode === 'practice' ? { attack: start } : {}
  const rules = mode === 'campaign' || mode === 'practice' ? 2 : 1
  return runOf('shooter', mode, setup, { rules, options: { difficulty, plane, ...first } })
}

/** Starts a run of Plane Fight for the first profile and a guest, whom `--players=2` seats. */
export function coopFlightOf(setup: CoopSetup, seed = 'bot'): Promise<Run> {
  return runOf('shooter', setup.mode, setup, {
    seed,
    players: [{ profile: FIRST_PROFILE }, {}],
    options: coopOptionsOf(setup),
  })
}

export const coopOptionsOf = ({ mode, difficulty, start, players }: CoopSetup): Numbers => ({
  difficulty,
  ...(mode === 'campaign' && { firstStage: start }),
  ...joinPlayerOptions(players.map((own) => ({ ...own }))),
})

export const blocksBot: Bot = (run, until) =>
  playOut(run as Run<Blocks.State, Blocks.GameEvent>, [STRENGTHS[3]!, STRENGTHS[3]!], () => run.time >= until)

export const campaignBot: Bot = (run, until) =>
  flyUntil(run as Run<Campaign.State>, until, ...Array.from({ length: run.playerCount }, () => EXPERT))

/** Sweeps the plane from side to side, whatever comes. */
export const sweepBot: Bot = (run, until) => {
  for (let turn = 0; !run.outcome && run.time < until; turn++)
    run.input(run.time + (turn % 2 ? 900 : 100), ['+left', '-left', '+right', '-right'][turn % 4]!)
}

/** Drags the plane like a shaky finger that never rests and reports at every frame. */
export const dragBot: Bot = (run, until) => {
  const along = (time: number, period: number): number =>
    Math.round(150 * sine(time / period) + 40 * sine(time / 1.7) + ((time * 7919) % 13) / 6)
  while (!run.outcome && run.time < until) {
    const [from, to] = [run.time, run.time + 16 + (along(run.time, 3) & 1)]
    run.input(to, 'drag', [along(to, 7) - along(from, 7), along(to, 13) - along(from, 13)])
  }
}

/** Builds a bot that walks a path, from wherever along it the run has got to. */
export const pathBot =
  (way: readonly Direction[]): Bot =>
  (run, until) => {
    for (const direction of way.slice(run.log.length)) if (run.time < until) run.input(run.time + STEP_MS, direction)
  }

export const mazeBot: Bot = (run, until) => {
  const { board, position } = run.state as Maze.State
  for (const direction of explore(board, nodeAt(board, position)).directionsToWin() ?? [])
    if (run.time < until) run.input(run.time + STEP_MS, direction)
}
