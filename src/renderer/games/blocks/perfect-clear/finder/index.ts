// The finder first looks for pieces that would fill the rows exactly, and only then for an order in which they can be
// played. Few sets of pieces fill the rows, so this is much less work than trying every move in turn.
import { PIECE_CELLS, PIECE_TYPES, type Piece, type PieceType } from '../../rules/pieces'
import { COLUMNS, type Well } from '../../rules/well'
import { fieldOf, MAX_HEIGHT } from './field'
import { NO_PIECE, OrderSearch, type Supply } from './order'
import { TilingSearch } from './tiling'

export { MAX_HEIGHT }

/** A question is a position to search from. The bot's `VisibleBoard` can be passed as one. */
export interface PerfectClearQuestion {
  readonly well: Well
  /** The falling piece comes first, and the known pieces follow it. */
  readonly types: readonly PieceType[]
  readonly hold: PieceType | null
  readonly holdUsed: boolean
  /** Exactly this many rows must be cleared. Without it, each height up to `MAX_HEIGHT` is tried, lowest first. */
  readonly height?: number
  /** This is true for a rule set that has no hold. */
  readonly lacksHold?: boolean
  /** If no piece follows the known ones, the held piece comes out by itself at the end. */
  readonly queueEnds?: boolean
  /** Pieces take only quarter turns unless this is true. */
  readonly halfTurns?: boolean
  /** The search gives up after this many steps. `Infinity` makes it exact at any cost. */
  readonly budget?: number
}

/** This has the shape of the bot's `Decision`. No placement needs to count as a T-spin. */
export interface Placement {
  readonly useHold: boolean
  /** The target is in the well as it is at that turn, after the clears before it. */
  readonly target: Piece
  readonly spin: 'none'
}

export type PerfectClearAnswer =
  | { readonly result: 'found'; readonly height: number; readonly placements: readonly Placement[] }
  | { readonly result: 'impossible' | 'gave-up' }

/** This is about a second's work. */
const DEFAULT_BUDGET = 10_000_000

function supplyOf({ types, hold, holdUsed, lacksHold, halfTurns = false }: PerfectClearQuestion): Supply {
  const queue = types.map((type) => PIECE_TYPES.indexOf(type))
  if (lacksHold) return { types: [NO_PIECE, ...queue], forcedChoices: Infinity, halfTurns }
  if (hold) return { types: [PIECE_TYPES.indexOf(hold), ...queue], forcedChoices: holdUsed ? 1 : 0, halfTurns }
  // An empty hold gives the same choices as one that has the falling piece in it.
  return { types: queue, forcedChoices: 0, halfTurns }
}

/** Works out where hold must be pressed for the pieces to come in the targets' order, if they can. */
export function placementsFor(question: PerfectClearQuestion, targets: readonly Piece[]): Placement[] | undefined {
  const queue = [...question.types]
  const placements: Placement[] = []
  let held = question.hold
  for (const target of targets) {
    const falling = queue.shift() ?? null
    const isSwapped = falling !== target.type
    if (isSwapped) {
      const mayHold = !question.lacksHold && !(question.holdUsed && placements.length === 0)
      if (!mayHold || (held ?? queue.shift()) !== target.type) return undefined
      held = falling
    }
    placements.push({ useHold: isSwapped && (falling !== null || !question.queueEnds), target, spin: 'none' })
  }
  return placements
}

/** Finds placements that empty the well, by the Super Rotation System and from where the pieces spawn. */
export function findPerfectClear(question: PerfectClearQuestion): PerfectClearAnswer {
  const field = fieldOf(question.well)
  if (!field) return { result: 'impossible' }
  const supply = supplyOf(question)
  const pieces = supply.types.filter((type) => type !== NO_PIECE).length
  let budget = question.budget ?? DEFAULT_BUDGET

  for (let height = field.height; height <= MAX_HEIGHT; height++) {
    const count = (height * COLUMNS - field.cells) / PIECE_CELLS
    if (height !== (question.height ?? height) || !Number.isInteger(count) || count === 0 || count > pieces) continue
    const search = new TilingSearch(new OrderSearch(field, supply, count), count, budget)
    const targets = search.run(field, height, supply)
    if (targets) return { result: 'found', height, placements: placementsFor(question, targets)! }
    budget -= search.steps
    if (budget < 0) return { result: 'gave-up' }
  }
  return { result: 'impossible' }
}
