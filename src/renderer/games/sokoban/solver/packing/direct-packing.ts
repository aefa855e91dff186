import { BoxMover } from '../core/box-mover'
import { maskOf, type LevelGraph } from '../core/level-graph'
import { BoxFetcher } from './box-fetcher'
import { goalLayers } from './goal-layers'

const ATTEMPTS = 4
/** The attempts may cost this many passes over the floor for each goal. */
const PASSES_PER_GOAL = 40
/** Goals whose distances from the boxes fall in one band of this width are filled row by row, which saves walking. */
const BAND = 8

/** Fills the goals in order, coming back to those that could not be filled yet. Returns those that are left. */
function fillAll(graph: LevelGraph, fetcher: BoxFetcher, groups: number[][], workLimit: number): number[] {
  let left = groups
  for (let stalls = 0; stalls < 2 && left.length > 0;) {
    const before = fetcher.pushes.length
    let isForced = stalls > 0
    const stays = (goal: number): boolean => {
      if (graph.budget.work > workLimit || !fetcher.fill(goal, isForced)) return true
      isForced = false
      return false
    }
    // Turning round finishes a row of goals of which each opens the way to the one before.
    left = left.map((goals) => goals.filter(stays).reverse()).filter((goals) => goals.length > 0)
    stalls = fetcher.pushes.length > before ? 0 : stalls + 1
  }
  return left.flat()
}

/** Keeps a goal for each of these boxes, which were left over because others took the goals that they can reach. */
function pairWithNearestGoals(graph: LevelGraph, boxes: readonly number[], partners: Map<number, number>): void {
  const mover = new BoxMover(graph)
  mover.cuts.analyse(maskOf(graph, [0]), graph.start.keeper)
  for (const box of boxes.filter((each) => !partners.has(each))) {
    mover.findMovesFrom([box], 'push')
    const found = mover.boxSides.subarray(0, mover.count)
    const nearest = found.find((boxSide) => graph.isGoal[boxSide >> 2] === 1 && !partners.has(boxSide >> 2))
    if (nearest !== undefined) partners.set(box, nearest >> 2).set(nearest >> 2, box)
  }
}

/**
 * Tries to take each box straight to a goal, deepest goals first, with no search among positions. That solves a large
 * easy board, on which a search could not afford a position for each box. Returns the box side of each push.
 */
export function packDirectly(graph: LevelGraph): number[] | undefined {
  const { goals, size, budget } = graph
  if (goals.length === size - 1) return undefined
  const workLimit = budget.work + PASSES_PER_GOAL * goals.length * size
  const layers = goalLayers(graph)
  const partners = new Map<number, number>()
  for (let attempt = 0; attempt < ATTEMPTS && budget.work < workLimit; attempt++) {
    const fetcher = new BoxFetcher(graph, partners)
    const bandOf = (goal: number): number => Math.floor(fetcher.distances[goal]! / BAND)
    const groups: number[][] = []
    for (const goal of goals.toSorted((a, b) => bandOf(b) - bandOf(a))) (groups[layers[goal]!] ??= []).push(goal)
    const left = fillAll(graph, fetcher, groups.filter(Boolean).reverse(), workLimit)
    if (left.length === 0) return fetcher.pushes.length > 0 ? fetcher.pushes : undefined
    // A goal that was left out has lost its box or its way in to another, so next time it goes earlier.
    for (const goal of left) layers[goal]! += 1 << attempt
    pairWithNearestGoals(graph, fetcher.leftOver(), partners)
  }
  return undefined
}
