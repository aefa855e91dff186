import { between, seedRandom } from '#engine/rules/random'
import type { Kind, Piece } from '../rules/pieces'
import type { Spin } from '../rules/rotation'
import { isDifficult } from '../rules/scoring'
import { PREVIEWS, type Board } from '../rules/state'
import { fieldOf, HEIGHT, pieceAt, placements, settle, type Field, type Placement } from './field'
import { judge, reward } from './judgement'

/** All that a player can see of a board, and all that the bot is told. */
export interface Sight extends Pick<Board, 'well' | 'hold' | 'holdUsed' | 'streak' | 'difficult'> {
  /** The falling piece, then the previews. */
  readonly kinds: readonly Kind[]
  readonly waiting: number
}

export function sightOf({
  well,
  hold,
  holdUsed,
  streak,
  difficult,
  piece,
  queue,
  incoming,
  handling,
}: Readonly<Board>): Sight {
  const kinds = [piece.kind, ...queue.slice(0, Math.min(PREVIEWS, handling.previews))]
  return { well, hold, holdUsed, streak, difficult, kinds, waiting: incoming.reduce((sum, rows) => sum + rows, 0) }
}

/** How much work a decision gets. */
export interface Effort {
  /** How many lines of play are kept at each piece. */
  readonly width: number
  /** How many pieces ahead it looks, the falling one included. */
  readonly depth: number
  /** How far its opinion of a first move may stray. */
  readonly blur: number
}

export interface Decision {
  readonly useHold: boolean
  readonly target: Piece
  readonly spin: Spin
}

interface Line {
  readonly field: Field
  readonly hold: Kind | null
  /** The index of the next piece in sight. */
  readonly next: number
  readonly streak: number
  readonly difficult: boolean
  readonly earned: number
  readonly worth: number
  readonly first?: Decision
}

/** Rows from here up are where pieces enter. */
const ENTRY_ROW = 20
const ENTRY_COLUMNS = 0b0001111000
const LOST = -1e6

/** A beam search. The same sight and effort always give the same decision. There is none if nothing fits. */
export function decide(sight: Sight, { width, depth, blur }: Effort): Decision | undefined {
  const { kinds, hold, streak, difficult, waiting } = sight
  const random = blur > 0 ? seedRandom(sight.well.join() + kinds.join()) : undefined
  const scratch = new Uint16Array(HEIGHT)
  let lines: Line[] = [{ field: fieldOf(sight.well), hold, next: 0, streak, difficult, earned: 0, worth: 0 }]

  function extend(
    line: Line,
    placement: Placement,
    after: Pick<Line, 'hold' | 'next'>,
    useHold: boolean,
    best: Line[],
  ): void {
    const { kind, spin } = placement
    scratch.set(line.field)
    const cleared = settle(scratch, placement)
    const hard = isDifficult(cleared, spin)
    const clear = {
      lines: cleared,
      spin,
      backToBack: line.difficult && hard,
      combo: cleared > 0 ? line.streak : 0,
      perfect: scratch[0] === 0,
    }
    const chained = cleared > 0 ? hard : line.difficult
    const lost = placement.top > ENTRY_ROW || ((scratch[ENTRY_ROW]! | scratch[ENTRY_ROW + 1]!) & ENTRY_COLUMNS) !== 0
    const stray = random && !line.first ? between(random, -blur, blur) : 0
    const earned = line.earned + reward(kind, clear) + stray + (lost ? LOST : 0)
    const worth = earned + judge(scratch, chained, waiting)
    if (best.length === width && worth <= best[width - 1]!.worth) return

    let rank = best.length
    while (rank > 0 && best[rank - 1]!.worth < worth) rank--
    // The same stack by another order of moves would only narrow the beam.
    const rival = best[rank - 1]
    if (rival?.worth === worth && rival.hold === after.hold && rival.field.every((row, at) => row === scratch[at]))
      return
    const first = line.first ?? { useHold, target: pieceAt(placement), spin }
    best.splice(rank, 0, {
      field: scratch.slice(),
      hold: after.hold,
      next: after.next,
      streak: cleared > 0 ? line.streak + 1 : 0,
      difficult: chained,
      earned,
      worth,
      first,
    })
    if (best.length > width) best.pop()
  }

  for (let ahead = 0; ahead < depth; ahead++) {
    const best: Line[] = []
    for (const line of lines) {
      const current = kinds[line.next]
      if (!current) continue
      const kept = { hold: line.hold, next: line.next + 1 }
      for (const placement of placements(line.field, current)) extend(line, placement, kept, false, best)
      const other = line.hold ?? kinds[line.next + 1]
      if (!other || other === current || (ahead === 0 && sight.holdUsed)) continue
      const swapped = { hold: current, next: line.next + (line.hold ? 1 : 2) }
      for (const placement of placements(line.field, other)) extend(line, placement, swapped, true, best)
    }
    if (best.length === 0) break
    lines = best
  }
  return lines[0]?.first
}
