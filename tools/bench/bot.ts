// Every game here goes through the rules and a player's inputs, on seeds that nothing was tuned on.
import { range } from '#engine/rules/numbers'
import type { Run } from '#engine/session/run'
import { newRun } from '#engine/testing/runs'
import { decideAsBeginner } from '../../src/renderer/games/blocks/bot/beginner'
import { playOut } from '../../src/renderer/games/blocks/bot/match'
import { decide } from '../../src/renderer/games/blocks/bot/search'
import { STRENGTHS, type Strength } from '../../src/renderer/games/blocks/bot/strengths'
import { rules } from '../../src/renderer/games/blocks/rules'
import { computerMatchRules } from '../../src/renderer/games/blocks/rules/computer-match'
import { isDifficult, type Clear } from '../../src/renderer/games/blocks/rules/scoring'
import type { GameEvent, State } from '../../src/renderer/games/blocks/rules/state'
import { mean, relativeToSort, type Reporter } from './support/measure'

const PIECES = 1000
const SEEDS = Number(process.env.SEEDS ?? 5)
const GAMES = Number(process.env.GAMES ?? 20)
/** In the test of digging, two rows of garbage come with every so many pieces. */
const PIECES_PER_BATCH = 2

const strengthOf = (number: number): Strength => STRENGTHS[number - 1]!

/** Versus with no opponent is the one endless mode at a steady speed that can be lost. */
function runAlone(seed: string): Run<State, GameEvent> {
  const run = newRun(rules, { mode: 'versus', strength: 5 }, seed)
  Object.assign(run.state, { opponent: null })
  return run
}

function reportAttack(report: Reporter, number: number): void {
  const times: number[] = []
  const clears: Clear[] = []
  const timedDecide: typeof decide = (visible, options) => {
    const start = performance.now()
    const decision = decide(visible, options)
    times.push(performance.now() - start)
    return decision
  }
  const rates = range(1, SEEDS).map((seed) => {
    const run = runAlone(`bench ${seed}`)
    run.onEvent = (event) => event.type === 'locked' && event.clear.lines > 0 && clears.push(event.clear)
    playOut(run, [strengthOf(number)], () => run.state.placed >= PIECES, timedDecide)
    return run.state.attack / PIECES
  })
  const count = (isCounted: (clear: Clear) => boolean): number => Math.round(clears.filter(isCounted).length / SEEDS)
  const chained = count(({ backToBack }) => backToBack)
  const difficult = count(({ lines, spin }) => isDifficult(lines, spin))
  const name = `Strength ${number}`
  const spread = `${Math.min(...rates).toFixed(3)} to ${Math.max(...rates).toFixed(3)}`
  report(`${name}, lines sent a piece over ${PIECES} pieces`, `${mean(rates).toFixed(3)} (${spread})`)
  report(`${name}, T-spin clears`, `${count(({ spin }) => spin !== 'none')}`)
  report(`${name}, perfect clears`, `${count(({ perfect }) => perfect)}`)
  report(`${name}, quads and T-spins that are back-to-back`, `${chained} of ${difficult}`)
  report(`${name}, a decision`, relativeToSort(times))
}

function reportDigging(report: Reporter, number: number): void {
  const lives = range(1, SEEDS).map((seed) => {
    const run = runAlone(`stream ${seed}`)
    run.onEvent = ({ type }) =>
      type === 'locked' && run.state.placed % PIECES_PER_BATCH === 0 && run.state.incoming.push(2)
    playOut(run, [strengthOf(number)], () => run.state.placed >= PIECES)
    return run.state.placed
  })
  report(`Strength ${number}, pieces survived under a row of garbage a piece, up to ${PIECES}`, lives.join(', '))
}

/** Plays single rounds, and returns how many the first side won. The weakest strength's matches have handicaps. */
function winsOf(
  sides: readonly Strength[],
  seed: string,
  { strength = STRENGTHS.length, think = decide } = {},
): string {
  const wins = range(1, GAMES).filter((game) => {
    const run = newRun(computerMatchRules, { strength, firstTo: 1 }, `${seed} ${game}`)
    playOut(run, sides, () => false, think)
    return run.outcome === 'won'
  })
  return `${wins.length} of ${GAMES}`
}

function reportSamePace(report: Reporter, number: number, other: number): void {
  const sides = [{ ...strengthOf(number), pieceMs: strengthOf(other).pieceMs }, strengthOf(other)]
  report(`Strength ${number} beats ${other} at the same pace`, winsOf(sides, `same pace ${number} ${other}`))
}

function reportOwnPace(report: Reporter, number: number): void {
  const sides = [strengthOf(number), strengthOf(number - 1)]
  report(`Strength ${number} beats ${number - 1}, each at its own pace`, winsOf(sides, `match ${number}`))
}

function reportBeginner(report: Reporter, pieceMs: number): void {
  const beginner = { width: 0, depth: 0, noise: 0, pieceMs }
  const think: typeof decide = (visible, options) =>
    options === beginner ? decideAsBeginner(visible) : decide(visible, options)
  report(
    `A modelled beginner who takes ${pieceMs} ms a piece beats strength 1`,
    winsOf([beginner, strengthOf(1)], 'beginner', { strength: 1, think }),
  )
}

export default function bot(report: Reporter): void {
  for (const number of [5, 6, 7]) reportAttack(report, number)
  for (const number of [5, 6, 7]) reportDigging(report, number)
  for (const number of [6, 7]) reportSamePace(report, number, 5)
  for (const number of range(2, STRENGTHS.length)) reportOwnPace(report, number)
  for (const pieceMs of [3000, 2000, 1500]) reportBeginner(report, pieceMs)
}
