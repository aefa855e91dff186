import { between, pick, shuffled } from '#engine/rules/random'
import type { Difficulty } from './difficulty'
import { ENEMIES } from './enemy-specs'
import { isWave, type Wave } from './stage-spec'
import { STAGES } from './stages'
import type { State } from './state'

const PASSAGES_PER_ROUND = 5
/** Patterns become one difficulty harder after this many rounds. */
const ROUNDS_PER_DIFFICULTY = 2
const SPEED_UP_PER_ROUND = 0.04

/** Aircraft belong anywhere, so any stage's may join another's passage. */
const AIR_WAVES: readonly Wave[] = STAGES.flatMap(({ passages }) => passages.flatMap(({ rows }) => rows))
  .filter(isWave)
  .filter(({ enemy, cargo }) => !cargo && [enemy].flat().every((kind) => !ENEMIES[kind].on))

/** Deals a round's place, which differs from the round before. The first two rounds are in the gentler half. */
export function dealStage({ random, round, stage }: State): number {
  const stages = STAGES.map((_, index) => index + 1).slice(0, round <= 2 ? STAGES.length / 2 : undefined)
  return pick(
    random,
    stages.filter((each) => round === 0 || each !== stage),
  )
}

export function dealPassages({ random, stage }: State): number[] {
  return shuffled(random, [...STAGES[stage - 1]!.passages.keys()]).slice(0, PASSAGES_PER_ROUND)
}

/** Deals the waves that join a passage of this length: one more in each round. */
export function dealAddedWaves({ random, round }: State, seconds: number): Wave[] {
  return Array.from({ length: round - 1 }, () => ({ ...pick(random, AIR_WAVES), at: between(random, 0, seconds - 4) }))
}

export const endlessDifficulty = ({ setup, round }: State): Difficulty =>
  Math.min(2, setup.difficulty + Math.floor((round - 1) / ROUNDS_PER_DIFFICULTY)) as Difficulty

export const bulletSpeedUp = ({ setup, round }: State): number =>
  setup.mode === 'endless' ? 1 + SPEED_UP_PER_ROUND * (round - 1) : 1
