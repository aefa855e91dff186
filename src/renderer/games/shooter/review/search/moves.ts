import type { Point } from '#engine/rules/grid'
import type { Input } from '#shared/stored/input'
import type { Heading } from '../detail'
import { trialOf, type Objective } from '../trial'
import { STILL, type Simulation } from './simulation'

/** A line leaves a person this long to take in the sky before its first press. */
export const REACTION_MS = 400
/** A line must stay clear for this long after its trial, so that it does not end in a trap. */
const AFTERMATH_MS = 300
const CHECK_MS = 50

export const VECTORS: Readonly<Record<Heading, Point>> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  up: { x: 0, y: -1 },
  'down-left': { x: -1, y: 1 },
  'down-right': { x: 1, y: 1 },
  'up-left': { x: -1, y: -1 },
  'up-right': { x: 1, y: -1 },
}

/** A move is one press: the plane waits until the play time `at`, flies for `ms`, and stops. With no heading it stays. */
export interface Move {
  readonly heading?: Heading
  readonly at: number
  readonly ms: number
}

/** A person is never exact, so a move is also flown this much later, and this many times as long. */
const SLIPS = [
  { lateMs: 120, stretch: 1 },
  { lateMs: 0, stretch: 0.8 },
  { lateMs: 0, stretch: 1.25 },
  { lateMs: -80, stretch: 1 },
]

export interface Found {
  readonly move: Move
  readonly line: readonly Input[]
  /** The move fails with this many of the slips. With none, it has room to spare. */
  readonly failedSlips: number
}

/** Plays a copy of a simulation with these inputs added to its script, and returns all that counted if the objective is met. */
export function tryInputs(
  start: Simulation,
  own: readonly Input[],
  objective: Objective,
  player: number,
): Input[] | undefined {
  const simulation = start.fork([...start.script, ...own].sort((a, b) => a.time - b.time))
  const trial = trialOf(simulation, objective, player)
  simulation.onEvent = (event) => trial.react(event)
  const flyWhile = (goesOn: () => boolean): void => {
    while (goesOn() && !simulation.hasEnded && !trial.hasFailed()) simulation.advanceTo(simulation.time + CHECK_MS)
  }
  flyWhile(() => !trial.isOver())
  if (!trial.result().achieved) return undefined
  if (objective.type === 'hit') flyWhile(() => simulation.time < objective.until + AFTERMATH_MS)
  return trial.hasFailed() ? undefined : [...start.inputs, ...simulation.inputs]
}

function inputsOf({ heading, at, ms }: Move, player: number): Input[] {
  const keys = heading?.split('-') ?? []
  return [
    ...keys.map((key) => ({ time: at, player, action: `+${key}`, args: [] })),
    ...keys.map((key) => ({ time: at + Math.round(ms), player, action: `-${key}`, args: [] })),
  ]
}

/** Returns a copy of a simulation in which a player has let go of every key. */
export function withKeysReleased(start: Simulation, player: number): Simulation {
  const simulation = start.fork(start.script.filter((input) => input.player !== player))
  simulation.hold(player, STILL)
  return simulation
}

/** Returns the first of some moves that meets an objective with room to spare, or else the one that survives the most slips. */
export function findMove(
  start: Simulation,
  moves: readonly Move[],
  objective: Objective,
  player: number,
): Found | undefined {
  const released = withKeysReleased(start, player)
  const fly = (move: Move): Input[] | undefined => tryInputs(released, inputsOf(move, player), objective, player)
  let best: Found | undefined
  for (const move of moves) {
    const line = fly(move)
    if (!line) continue
    let failedSlips = 0
    for (const { lateMs, stretch } of SLIPS)
      if (
        failedSlips < (best?.failedSlips ?? Infinity) &&
        !fly({ ...move, at: move.at + lateMs, ms: move.ms * stretch })
      )
        failedSlips++
    if (failedSlips < (best?.failedSlips ?? Infinity)) best = { move, line, failedSlips }
    if (failedSlips === 0) break
  }
  return best
}
