import { fastRandom } from '#engine/rules/random'
import type { Run } from '#engine/session/run'
import type { ReviewSamples } from '#engine/testing/review'
import { newRun } from '#engine/testing/runs'
import { FIRST_PLAYER } from '#shared/stored/input'
import CLASSIC from '../levels/classic.json' with { type: 'json' }
import { customMaze } from '../maker/custom-maze'
import { rules, type AnyState } from '../rules'
import { exitsOf } from '../rules/moves'
import type { Maze, MazeState } from '../rules/puzzle'
import { NO_HANDICAP, versusRules } from '../rules/versus'
import { retracing, wander, wrongWay } from '../testing/blunders'
import { movesOf, SKILLS } from '../testing/bots'
import { explorer, reader, type Planner } from '../testing/planners'
import { isPartlyHidden } from './knowledge'
import { mazeStateOf, nodeIn } from './maze-state'

interface Habits {
  readonly stepMs: number
  /** The bot strays at this percentage of forks, by up to so many moves. */
  readonly strays: number
  readonly strayMoves: number
}

const GOOD: Habits = { stepMs: 130, strays: 4, strayMoves: 2 }
const CLUMSY: Habits = { stepMs: 260, strays: 25, strayMoves: 16 }
const LONG_MS = 300_000
const SETUP_STRIDE = 1_000_000

/** Of ten seeds, four are in the journey, three are custom, two are time attacks and one is a race. */
function startRun(seed: number): Run {
  const randomInt = fastRandom(`setup ${seed}`)
  const [kind, name] = [seed % 10, `sample ${seed}`]
  if (kind < 4) return newRun(rules, CLASSIC[randomInt(CLASSIC.length)]!, name) as Run
  if (kind === 9) return newRun(versusRules, { minutes: 1, handicaps: [NO_HANDICAP, NO_HANDICAP] }, name) as Run
  if (kind > 6) return newRun(rules, { race: true }, name) as Run
  const width = 8 + randomInt(28)
  const features = Object.fromEntries(['dark', 'keys', 'ice', 'portals'].map((id) => [id, Number(randomInt(3) === 0)]))
  const options = { width, height: Math.round(0.7 * width), algorithm: randomInt(6), loops: 5 * randomInt(4) }
  return newRun(rules, customMaze({ ...options, ...features }, name), name) as Run
}

/** An interruption may make some inputs in place of the bot's next move, and returns whether it did. */
type Interruption = (state: MazeState, press: (action: string) => void) => boolean

function play(run: Run, habits: Habits, interrupt?: Interruption, until = Infinity): Run {
  const randomInt = fastRandom(`${run.header.seed} habits`)
  const stateOf = (player: number): MazeState => mazeStateOf(run.state as AnyState, player)
  const opponent = run.playerCount > 1 ? movesOf(SKILLS.adult, () => stateOf(2).board, run.header.seed) : undefined
  let due = opponent?.next().value
  function press(action: string): void {
    const time = run.time + habits.stepMs + randomInt(habits.stepMs)
    while (due && due[0] <= time && run.input(due[0], due[1], [], 2)) {
      const [wait, direction] = opponent!.next().value
      due = [due[0] + wait, direction]
    }
    run.input(time, action)
  }

  let current: { maze: Maze; plan: Planner } | undefined
  while (!run.outcome && run.time < until) {
    const state = stateOf(FIRST_PLAYER)
    const { board: maze } = state
    if (current?.maze !== maze)
      current = { maze, plan: isPartlyHidden(maze) ? explorer(maze) : reader(maze, randomInt(maze.gems + 1)) }
    if (interrupt?.(state, press)) continue
    const strays = exitsOf(maze, nodeIn(state)).length > 2 && randomInt(100) < habits.strays
    if (strays) wander(state, 1 + randomInt(habits.strayMoves), randomInt).directions.forEach(press)
    else press(current.plan(state.position) ?? 'undo')
  }
  return run
}

function planted(seed: number): ReturnType<ReviewSamples['planted']> {
  const randomInt = fastRandom(`blunder ${seed}`)
  // A small maze may have no place for a blunder, so each attempt has another of the same mode.
  for (let setup = seed; ; setup += SETUP_STRIDE) {
    const after = randomInt(Math.floor(0.85 * play(startRun(setup), GOOD).time))
    const run = startRun(setup)
    let span: { from: number; to: number } | undefined
    play(run, GOOD, (state, press) => {
      const blunder =
        !span && run.time >= after && (isPartlyHidden(state.board) ? retracing : wrongWay)(state, randomInt)
      if (!blunder) return false
      const from = run.time + 1
      blunder.away.forEach(press)
      const isUndone = !run.realTime && randomInt(5) === 0
      for (const action of isUndone ? blunder.away.map(() => 'undo') : blunder.back) press(action)
      span = { from, to: run.time }
      return true
    })
    if (span) return { run, ...span }
  }
}

function long(seed: number): Run {
  const options = { width: 60, height: 45, algorithm: seed % 6, loops: 5, dark: seed % 2, keys: 1, ice: 1, portals: 1 }
  return play(newRun(rules, customMaze(options, `long ${seed}`), `long ${seed}`) as Run, CLUMSY, undefined, LONG_MS)
}

export const samples: ReviewSamples = {
  clean: (seed) => play(startRun(seed), GOOD),
  planted,
  clumsy: (seed) => play(startRun(seed), CLUMSY, undefined, LONG_MS),
  long,
}
