import { BeamSearch } from '../../src/renderer/games/blocks/bot/planner/beam-search'
import { evaluate } from '../../src/renderer/games/blocks/bot/planner/evaluation'
import { NO_PLACEMENT, SearchNode } from '../../src/renderer/games/blocks/bot/planner/node'
import type { Style } from '../../src/renderer/games/blocks/bot/planner/styles'
import { mean, median } from '../bench/support/measure'
import { LeastSquares } from './least-squares'

export const DEPTH = 6
const JUDGING_WIDTH = 6
/** The ridge penalty holds back a weight that few samples support. */
const DAMPING = 25
/** One candidate's residual counts for no more than this, so that a top-out does not drown the rest. */
const MAX_RESIDUAL = 1200

/** Luck counts for more above this height, so the samples from there count for less. */
const STEADY_HEIGHT = 8

/** This names one number in a set of weights. */
type Entry = readonly [holder: Record<string, number>, key: string]

const entriesIn = (holder: object): Entry[] =>
  Object.entries(holder).flatMap(([key, value]): Entry[] =>
    typeof value === 'number' ? [[holder as Entry[0], key]] : entriesIn(value as object),
  )

/** Returns a node's position, as one to begin a search from. */
export const copyOf = (node: SearchNode): SearchNode =>
  Object.assign(new SearchNode(), node, { columns: node.columns.slice(), earned: 0, first: NO_PLACEMENT })

/** A fit gathers samples for one set of weights, which it changes in place. */
export class WeightFit {
  readonly #style: Style
  readonly #entries: readonly Entry[]
  readonly #search = new BeamSearch()
  #samples: LeastSquares

  constructor(style: Style) {
    this.#style = style
    this.#entries = entriesIn(style.weights)
    this.#samples = new LeastSquares(this.#entries.length)
  }

  /** Each candidate is a sample by how it differs from the others, which takes out the luck of the pieces. */
  addCandidates(candidates: readonly SearchNode[], isTComing: boolean, queue: readonly number[]): void {
    const residuals = candidates.map(
      (node) => this.#searchedValue(node, queue) - evaluate(this.#style.weights, node, isTComing),
    )
    if (residuals.some(Number.isNaN)) return
    const features = candidates.map((node) => this.#featuresOf(node, isTComing))
    const means = this.#entries.map((_, at) => mean(features.map((each) => each[at]!)))
    const usual = median(residuals)
    const trust = 1 / (1 + Math.max(0, mean(candidates.map(({ height }) => height)) - STEADY_HEIGHT) / 4)
    for (const [index, each] of features.entries()) {
      const residual = Math.max(-MAX_RESIDUAL, Math.min(MAX_RESIDUAL, residuals[index]! - usual))
      const differences = each.map((feature, at) => trust * (feature - means[at]!))
      this.#samples.add(differences, trust * residual)
    }
  }

  /** Moves the weights a share of the way to the samples' fit, and forgets those. Returns the largest change. */
  update(share: number): number {
    const changes = this.#samples.solve(DAMPING).map((change) => Math.round(share * change) | 0)
    for (const [at, [holder, key]] of this.#entries.entries()) holder[key]! += changes[at]!
    this.#samples = new LeastSquares(this.#entries.length)
    return Math.max(...changes.map(Math.abs))
  }

  #searchedValue(node: SearchNode, queue: readonly number[]): number {
    this.#search.begin(node, this.#style)
    for (let placed = 0; placed < DEPTH; placed++) if (!this.#search.step(queue, JUDGING_WIDTH)) return NaN
    return this.#search.beam.at(0).value
  }

  /** The value is linear in the weights, so raising one by 1 shows its feature. A mirror image keeps the fit symmetric. */
  #featuresOf(node: SearchNode, isTComing: boolean): number[] {
    const mirrored = copyOf(node)
    mirrored.columns.reverse()
    const value = (): number =>
      evaluate(this.#style.weights, node, isTComing) + evaluate(this.#style.weights, mirrored, isTComing)
    const before = value()
    return this.#entries.map(([holder, key]) => {
      holder[key]!++
      const feature = (value() - before) / 2
      holder[key]!--
      return feature
    })
  }
}
