import { distancesFrom } from '#engine/rules/grid'
import { range } from '#engine/rules/numbers'
import { between, pick, seedRandom, type Random } from '#engine/rules/random'
import { Run } from '#engine/session/run'
import type { ReviewSamples } from '#engine/testing/review'
import { FIRST_PLAYER } from '#shared/stored/input'
import { decideAsBeginner } from '../bot/beginner'
import type { Decision } from '../bot/decision'
import { playByFrames } from '../bot/frame-player'
import { playOut } from '../bot/match'
import { decide } from '../bot/search'
import { STRENGTHS, type Strength } from '../bot/strengths'
import { rulesFor, type AnySetup } from '../rules'
import { moved, ROTATIONS } from '../rules/pieces'
import type { State } from '../rules/state'
import { atSpawn, COLUMNS, EMPTY, fits, landed, placePiece, ROWS, type Well } from '../rules/well'
import { Driver } from './autoplay/driver'
import type { BlocksRun } from './player'
import { positionOf, type Position } from './position'

type SoloRun = Run<State>

/** The good player is the planner, whose search and evaluation the judge's findings do not use. */
const GOOD: Strength = { ...STRENGTHS[5]!, width: 16, pieceMs: 700 }
const BEGINNER: Strength = { ...STRENGTHS[0]!, pieceMs: 1300 }
const SAMPLE_PIECES = 50
const CLUMSY_MS = 150_000
const LONG_MS = 300_000

const SETUPS: readonly (readonly [mode: string, setup: (random: Random) => object, version?: number])[] = [
  ['marathon', (random) => ({ startLevel: between(random, 1, 8) })],
  ['sprint', () => ({ lines: 40 })],
  ['ultra', () => ({})],
  ['dig', () => ({ rows: 100 })],
  ['versus', (random) => ({ strength: between(random, 2, 3), firstTo: 3 }), 2],
  ['zen', (random) => ({ speed: between(random, 0, 4), minutes: 0 })],
  ['retro', (random) => ({ startLevel: between(random, 0, 9) })],
  ['master', (random) => ({ turning: between(random, 0, 1) })],
]

function startRun(mode: string, setup: object, seed: string, rules = 1): SoloRun {
  const header = { id: 'sample', game: 'blocks', mode, rules, seed, seedChosen: false, setup: setup as AnySetup }
  return new Run(rulesFor(mode, rules)!, header) as SoloRun
}

function sampleRun(seed: number): SoloRun {
  const [mode, setup, version] = SETUPS[seed % SETUPS.length]!
  return startRun(mode, { mode, ...setup(seedRandom(`setup ${seed}`)) }, `sample ${seed}`, version)
}

function playAs(run: SoloRun, strength: Strength, isDone: () => boolean): void {
  const opponent = STRENGTHS[(run.state.mode.opponentStrength ?? 1) - 1]!
  const think: typeof decide = (visible, options) =>
    options === BEGINNER ? decideAsBeginner(visible) : decide(visible, options)
  playOut(run, [strength, opponent], isDone, think)
}

function playWell(run: SoloRun, pieces: number): SoloRun {
  const isDone = (): boolean => run.state.placed >= pieces
  if (run.state.ruleSet.frameRules) while (!run.outcome && !isDone()) playByFrames(run, run.time + 1)
  else playAs(run, GOOD, isDone)
  return run
}

/** Returns how many empty cells no piece could get to from above, even by a tuck. */
function sealedCells(well: Well): number {
  const cells = well.join('')
  const distances = distancesFrom({ width: COLUMNS, height: ROWS }, 0, (square) => cells[square] === EMPTY)
  return distances.filter((distance, square) => distance < 0 && cells[square] === EMPTY).length
}

/** A blunder is a beginner's choice one column off, or turned wrongly, or a drop anywhere, that seals two cells off. */
function blundersIn(position: Position, random: Random): Decision[] {
  const { well, types } = position
  const meant = { ...(decideAsBeginner(position)?.target ?? atSpawn(types[0]!)), y: 0 }
  const slips = [
    [moved(meant, -1, 0), moved(meant, 1, 0)],
    ROTATIONS.map((rotation) => ({ ...meant, rotation })),
    range(1, COLUMNS).map(() => ({ ...meant, rotation: pick(random, ROTATIONS), x: between(random, -1, COLUMNS - 2) })),
  ]
  return pick(random, slips)
    .filter((piece) => fits(well, piece))
    .map((piece): Decision => ({ useHold: false, target: landed(well, piece), spin: 'none' }))
    .filter(({ target }) => sealedCells(placePiece(well, target).well) >= sealedCells(well) + 2)
}

function planted(seed: number): ReturnType<ReviewSamples['planted']> {
  const random = seedRandom(`blunder ${seed}`)
  const run = playWell(sampleRun(seed), between(random, 5, SAMPLE_PIECES - 20))
  while (!run.outcome) {
    const from = run.time + 1
    const driver = new Driver(run as BlocksRun, FIRST_PLAYER)
    if (driver.place(blundersIn(positionOf(run.state, FIRST_PLAYER), random))) {
      const to = run.time
      while (run.state.wait && !run.outcome) run.advanceTo(run.time + 1)
      return { run: playWell(run, SAMPLE_PIECES), from, to }
    }
    playWell(run, run.state.placed + 1)
  }
  throw new Error(`The run of seed ${seed} ended before a blunder could be planted`)
}

function playClumsily(run: SoloRun, until: number): SoloRun {
  if (!run.state.ruleSet.frameRules) playAs(run, BEGINNER, () => run.time >= until)
  const driver = new Driver(run as BlocksRun, FIRST_PLAYER)
  while (!run.outcome && run.time < until) {
    const decision = decideAsBeginner(positionOf(run.state, FIRST_PLAYER))
    if (!decision || !driver.place([decision])) run.advanceTo(run.time + BEGINNER.pieceMs)
  }
  return run
}

export const samples: ReviewSamples = {
  clean: (seed) => playWell(sampleRun(seed), SAMPLE_PIECES),
  planted,
  clumsy: (seed) => playClumsily(sampleRun(seed), CLUMSY_MS),
  // A well that tops out in Zen is emptied, so a beginner lasts any time there.
  long: (seed) => playClumsily(startRun('zen', { mode: 'zen', speed: 1, minutes: 0 }, `long ${seed}`), LONG_MS),
}
