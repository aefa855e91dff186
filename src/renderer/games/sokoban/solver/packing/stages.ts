import { maskOf, reverseOf, targetsOf, type GraphPosition, type LevelGraph } from '../core/level-graph'
import type { SearchContext } from '../search/search'

/** A step fills a square. A step that moves a parked box also empties one, and otherwise `empties` is 0. */
export interface PlanStep {
  readonly fills: number
  readonly empties: number
}

/** A box that is not one of a stage's own may be on a goal that can be filled early, or be out of plan. */
export const OWN = 1
export const EARLY = 2
export const OUT_OF_PLAN = 3

/** The stages make up a packing plan. Stage 0 is the empty floor, and each step leads to the next stage. */
export interface Stages {
  readonly steps: readonly PlanStep[]
  /** The entry at `stage * size + square` is the role of a box there, or 0. */
  readonly roles: Uint8Array
  /** Each square's entry is the last stage that a box there could be pushed on to complete. */
  readonly lastUses: Uint16Array
}

/**
 * In a `strict` order, a box on a goal before its turn is out of plan. A `loose` one allows it if it blocks no step.
 */
export type PackingOrder = 'strict' | 'loose'

/**
 * Turns a line from `PackingPlanner` into steps. The boxes that the planner could not take off are put on first,
 * beginning with the farthest from the starting squares.
 */
export function stepsOf(line: readonly GraphPosition[], distancesFromStarts: Uint16Array): PlanStep[] {
  const rest = line[0]!.boxes.toSorted((a, b) => distancesFromStarts[b]! - distancesFromStarts[a]!)
  const steps = rest.map((fills) => ({ fills, empties: 0 }))
  for (let stage = 1; stage < line.length; stage++) {
    const [before, after] = [new Set(line[stage - 1]!.boxes), new Set(line[stage]!.boxes)]
    steps.push({
      fills: [...after].find((square) => !before.has(square))!,
      empties: [...before].find((square) => !after.has(square)) ?? 0,
    })
  }
  return steps
}

/** Yields each step, with the squares that are filled before it and the number of the stage that it leads to. */
function* stepsWithBlocked(
  graph: LevelGraph,
  steps: readonly PlanStep[],
): Generator<PlanStep & { blocked: Uint8Array; stage: number }> {
  const blocked = maskOf(graph, [0])
  for (const [index, step] of steps.entries()) {
    if (step.empties !== 0) blocked[step.empties] = 0
    yield { ...step, blocked, stage: index + 1 }
    blocked[step.fills] = 1
  }
}

function findWaysTo({ mover, motion }: SearchContext, blocked: Uint8Array, square: number): void {
  mover.cuts.analyse(blocked, square)
  mover.findMovesFrom([square], reverseOf(motion))
}

function lastUsesOf(context: SearchContext, steps: readonly PlanStep[]): Uint16Array {
  const { graph, mover } = context
  const stages = graph.budget.array(Uint16Array, graph.size)
  for (const { fills, blocked, stage } of stepsWithBlocked(graph, steps)) {
    findWaysTo(context, blocked, fills)
    for (let found = 0; found < mover.count; found++) stages[mover.boxSides[found]! >> 2] = stage
    stages[fills] = stage
  }
  return stages
}

/** Returns, for each goal, the first stage from which a box on it blocks neither the keeper nor another box. */
function firstHarmless(context: SearchContext, targets: readonly number[], steps: readonly PlanStep[]): Uint16Array {
  const { graph, mover, motion } = context
  const sources = targetsOf(graph, reverseOf(motion)).filter((box) => !targets.includes(box))
  const stages = graph.budget.array(Uint16Array, graph.size)
  for (const { fills, empties, blocked, stage } of stepsWithBlocked(graph, steps)) {
    findWaysTo(context, blocked, fills)
    const origins = empties ? [empties] : sources.filter((box) => mover.sidesAt(box))
    const others = targets.filter((goal) => goal !== fills && mover.cuts.covers(goal))
    for (const goal of others) {
      mover.cuts.split(goal, 31 - Math.clz32(mover.cuts.openSides[goal]!))
      if (mover.cuts.regions > 1) stages[goal] = stage
    }
    stages[empties] = stage
    for (const goal of others) {
      blocked[goal] = 1
      findWaysTo(context, blocked, fills)
      blocked[goal] = 0
      if (!origins.every((origin) => mover.sidesAt(origin))) stages[goal] = stage
    }
  }
  return stages
}

/** A loose order takes a pass over the floor for each pair of boxes, which a crowded level cannot afford. */
export const isCostly = ({ goals, size }: LevelGraph): boolean => goals.length ** 2 * size > 1e6

export function stagesOf(
  context: SearchContext,
  targets: readonly number[],
  steps: readonly PlanStep[],
  order: PackingOrder,
): Stages {
  const { graph } = context
  const { size, budget } = graph
  const isTarget = maskOf(graph, targets)
  const lastUses = lastUsesOf(context, steps)
  const harmless = order === 'loose' ? firstHarmless(context, targets, steps) : undefined
  const roles = budget.array(Uint8Array, (steps.length + 1) * size)
  const filled = maskOf(graph, [])
  for (let stage = 0; stage <= steps.length; stage++) {
    for (let square = 1; square < size; square++) {
      if (filled[square]) roles[stage * size + square] = OWN
      else if (isTarget[square] && harmless && harmless[square]! <= stage) roles[stage * size + square] = EARLY
      else if (lastUses[square]! <= stage || (isTarget[square] && !harmless)) roles[stage * size + square] = OUT_OF_PLAN
    }
    if (stage === steps.length) break
    filled[steps[stage]!.empties] = 0
    filled[steps[stage]!.fills] = 1
  }
  return { steps, roles, lastUses }
}
