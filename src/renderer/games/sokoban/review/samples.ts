import type { Direction } from '#engine/rules/grid'
import { between, chance, pick, seedRandom } from '#engine/rules/random'
import { Run } from '#engine/session/run'
import type { ReviewSamples } from '#engine/testing/review'
import { newRun } from '#engine/testing/runs'
import { generate } from '../generator'
import { ENDLESS_PARAMS } from '../generator/params'
import { LEVELS } from '../levels'
import type { SolvedLevel } from '../levels/level'
import { mirror, padRows } from '../levels/rows'
import { rules, type Step } from '../rules'
import { liveSquares, lostBoxes } from '../rules/deadlock'
import { simulateMoves, writeWalk } from '../rules/lurd'
import { walkTo } from '../rules/routes'
import { SamplePlayer } from './sample-player'

const LONG_RUN_MS = 300_000
const HARD_LEVEL = 100

/** Returns a level's mirror image. The judge has no stored solution for that, just as for an imported level. */
const mirrored = ({ rows, solution }: SolvedLevel): SolvedLevel => ({
  rows: mirror(padRows(rows)),
  solution: solution.replaceAll(/[lr]/gi, (letter) => (letter.toLowerCase() === 'l' ? 'r' : 'l')),
})

/** Starts a level of any origin, and returns the pushes of the solution that the generator made it with. */
function start(seed: string, firstLevel = 3): { player: SamplePlayer; pushes: Step[] } {
  const random = seedRandom(`review ${seed}`)
  const isEndless = firstLevel < HARD_LEVEL && chance(random, 20)
  const level = isEndless
    ? generate(seed, ENDLESS_PARAMS[0]!)
    : pick(
        random,
        LEVELS.slice(firstLevel).filter(({ id }) => !id),
      )
  const { rows, solution } = !isEndless && chance(random, 35) ? mirrored(level) : level
  const { header } = newRun(rules, { rows, ...(isEndless && { par: solution.length }) }, seed)
  const run = new Run(rules, { ...header, game: 'sokoban', mode: isEndless ? 'endless' : 'levels' })
  const { steps } = simulateMoves(run.state.board, run.state.position, solution)
  return { player: new SamplePlayer(run, random), pushes: steps.filter(({ push }) => push) }
}

/** Makes pushes as a good player does, who now and then takes a step too many or takes one back. */
function playWell(player: SamplePlayer, pushes: readonly Step[]): void {
  for (const push of pushes) {
    const inputs = player.run.log.length
    if (chance(player.random, 6)) player.wander(1)
    if (player.run.log.length > inputs && chance(player.random, 50)) player.press('undo')
    player.push(push)
  }
}

/** Plays on in a lost level, and then gives up, restarts or goes back. Returns the pushes that are left to make. */
function afterLoss(
  player: SamplePlayer,
  changes: number,
  all: readonly Step[],
  rest: readonly Step[],
): readonly Step[] {
  const { random, run } = player
  for (let more = between(random, 0, 4); more > 0 && player.possiblePushes().length > 0; more--)
    player.push(pick(random, player.possiblePushes()))
  const reaction = pick(random, ['stop', 'stop', 'restart', 'undo', 'seek'])
  if (reaction === 'stop') return []
  if (reaction === 'undo') while (run.state.past.length > changes) player.press('undo')
  else player.press(reaction, reaction === 'seek' ? [changes] : [])
  return reaction === 'restart' ? all : rest
}

/** Each blunder returns whether it could be made here. */
const BLUNDERS = {
  loss(player: SamplePlayer): boolean {
    const pushes = player.losingPushes()
    if (pushes.length > 0) player.push(pick(player.random, pushes))
    return pushes.length > 0
  },
  roundTrip(player: SamplePlayer): boolean {
    const trips = player.roundTrips()
    if (trips.length > 0) player.follow(pick(player.random, trips))
    return trips.length > 0
  },
  stroll(player: SamplePlayer): boolean {
    const { moves } = player.run.state.position
    player.wander(between(player.random, 12, 24))
    return player.run.state.position.moves > moves
  },
}

function planted(seed: number): ReturnType<ReviewSamples['planted']> {
  for (let attempt = 0; ; attempt++) {
    const { player, pushes } = start(`planted ${seed} ${attempt}`)
    const { run, random } = player
    const made = between(random, 0, pushes.length - 1)
    playWell(player, pushes.slice(0, made))
    const [from, changes, rest] = [run.time + 1, run.state.past.length, pushes.slice(made)]
    const blunder = (['loss', 'roundTrip', 'loss', 'stroll', 'loss'] as const)[seed % 5]!
    if (!BLUNDERS[blunder](player)) continue
    const to = run.time
    if (blunder === 'loss') playWell(player, afterLoss(player, changes, pushes, rest))
    else if (!run.outcome && walkTo(run.state.board, run.state.position, rest[0]!.from)) playWell(player, rest)
    else continue
    return { run: run as Run, from, to }
  }
}

/** Plays like a beginner, who mixes good, greedy and aimless pushes, and goes back only when clearly stuck. */
function playClumsily(player: SamplePlayer, until: number, mayEnd = true): Run {
  const { run, random } = player
  const live = liveSquares(run.state.board)
  while (run.time < until && !run.outcome) {
    const { board, position } = run.state
    if (lostBoxes(board, live, position).length > 0 || player.possiblePushes().length === 0) {
      if (mayEnd && chance(random, 20)) break
      if (chance(random, 30)) player.press('restart')
      else for (let undos = between(random, 1, 12); undos > 0; undos--) player.press('undo')
      continue
    }
    if (chance(random, 20)) player.wander(between(random, 2, 7))
    const idea = between(random, 0, 99)
    const [plan, deliveries] = [idea < 50 ? player.plan() : undefined, player.deliveries()]
    if (plan) for (const push of pushesOf(player, plan).slice(0, between(random, 2, 7))) player.push(push)
    else if (idea < 75 && deliveries.length > 0) player.follow(pick(random, deliveries))
    else player.push(pick(random, player.possiblePushes()))
    if (run.outcome && !mayEnd) player.press('restart')
  }
  return run as Run
}

function pushesOf({ run: { state } }: SamplePlayer, way: readonly Direction[]): Step[] {
  const moves = writeWalk(way)
  return simulateMoves(state.board, state.position, moves).steps.filter(({ push }) => push)
}

export const samples: ReviewSamples = {
  clean(seed) {
    const { player, pushes } = start(`clean ${seed}`)
    playWell(player, pushes)
    return player.run as Run
  },
  planted,
  clumsy(seed) {
    const { player } = start(`clumsy ${seed}`)
    return playClumsily(player, between(player.random, 30_000, 150_000))
  },
  long: (seed) => playClumsily(start(`long ${seed}`, HARD_LEVEL).player, LONG_RUN_MS, false),
}
