import { findPerfectClear } from '../../perfect-clear/finder'
import { garbageRowsIn } from '../../rules/garbage'
import { PIECE_TYPES } from '../../rules/pieces'
import type { Decision, VisibleBoard } from '../decision'
import type { SearchOptions } from '../search'
import type { Beam } from './beam'
import { BeamSearch } from './beam-search'
import { columnsOf } from './columns'
import { SearchNode } from './node'
import { pieceOf, spinOf } from './shapes'
import { styleFor } from './styles'

/** The finder of perfect clears gives up after this many steps for each node of the beam's width. */
const FINDER_STEPS = 500
/** A taller perfect clear sends little more than T-spins would from the same cells, so the beam alone weighs those. */
const PERFECT_CLEAR_ROWS = 4

let search: BeamSearch | undefined

/** Returns the position that a search begins from, and the pieces that follow its reserve. */
function rootOf(visible: VisibleBoard): { root: SearchNode; queue: number[] } {
  const { well, hold, types, streak, difficult, incomingRows } = visible
  const [reserve, ...queue] = (hold ? [hold, ...types] : types).map((type) => PIECE_TYPES.indexOf(type))
  const root = Object.assign(new SearchNode(), { reserve, streak, difficult, incoming: incomingRows })
  root.setStack(columnsOf(well))
  return { root, queue }
}

function towardPerfectClear(visible: VisibleBoard, budget: number): Decision | undefined {
  // Waiting garbage would rise before the well was empty. The beam still finds a perfect clear that cancels it in time.
  if (visible.incomingRows > 0) return undefined
  for (let height = 1; height <= PERFECT_CLEAR_ROWS; height++) {
    const answer = findPerfectClear({ ...visible, height, budget })
    if (answer.result === 'found') return answer.placements[0]
  }
  return undefined
}

/** Once every line of play begins alike, looking further cannot change the decision. */
function isDecided(beam: Beam): boolean {
  for (let rank = 1; rank < beam.size; rank++) if (beam.at(rank).first !== beam.at(0).first) return false
  return true
}

/** Chooses a placement as the strongest opponents do. The work is bounded by the options, and never by a clock. */
export function plan(visible: VisibleBoard, { width, depth }: SearchOptions): Decision | undefined {
  const perfectClear = towardPerfectClear(visible, FINDER_STEPS * width)
  if (perfectClear) return perfectClear

  const { root, queue } = rootOf(visible)
  search ??= new BeamSearch()
  search.begin(root, styleFor(root.height, visible.incomingRows + garbageRowsIn(visible.well) > 0))
  if (!search.step(queue, width, !visible.holdUsed)) return undefined
  for (let placed = 1; placed < Math.min(depth, queue.length); placed++)
    if (isDecided(search.beam) || !search.step(queue, width)) break
  const { first } = search.beam.at(0)
  const target = pieceOf(first)
  return { useHold: target.type !== visible.types[0], target, spin: spinOf(first) }
}
