import { bitCount } from '../../rules/bits'
import { MAX_RISE } from '../../rules/match-garbage'
import { attackOf, isDifficult } from '../../rules/scoring'
import { COLUMNS } from '../../rules/well'
import { clearRows, columnHeight, copyColumns, newColumns, stackHeight, type Columns } from './columns'
import { SPAWN_ROW } from './placements'
import { addPiece, NO_PIECE, spinOf, yOf } from './shapes'
import type { Style } from './styles'

/** All values are in hundredths of a line sent. Each step after a top-out costs this, so a later one is better. */
const TOPPED_OUT = -5000
/** Each piece that leaves the stack above this height costs the cube of the excess, over `HEIGHT_COST_DIVISOR`. */
const SAFE_HEIGHT = 6
const HEIGHT_COST_DIVISOR = 4

export const NO_PLACEMENT = -1

/** A node is a position in the search. Nodes are made once, and then written over. */
export class SearchNode {
  readonly columns = newColumns()
  /** This is the piece in the hold or, while that is empty, the falling one. Either can wait for a later turn. */
  reserve = NO_PIECE
  cells = 0
  streak = 0
  difficult = false
  isOver = false
  /** This much garbage is still waiting. */
  incoming = 0
  /** This much has risen. Its holes cannot be known, so it is left out of `columns`, and only lifts the stack. */
  risen = 0
  /** These are the heights of the stack, and of its columns under a new piece, once all of the garbage has risen. */
  height = 0
  middleHeight = 0
  /** The placements so far have earned this. `value` adds what the position promises. */
  earned = 0
  value = 0
  /** The line of play that leads here begins with this placement. */
  first = NO_PLACEMENT

  setStack(columns: Columns): void {
    copyColumns(columns, this.columns)
    this.cells = columns.reduce((sum, column) => sum + bitCount(column), 0)
    this.#measure()
  }

  /** Becomes the position that follows a placement. */
  follow(parent: SearchNode, placement: number, reserve: number, style: Style): void {
    const { columns } = this
    copyColumns(parent.columns, columns)
    addPiece(columns, placement)
    const lines = clearRows(columns)
    this.reserve = reserve
    this.cells = parent.cells + 4 - COLUMNS * lines
    this.earned = parent.earned
    this.first = parent.first === NO_PLACEMENT ? placement : parent.first
    if (lines > 0) {
      this.#attack(parent, placement, lines, style)
    } else {
      this.streak = 0
      this.difficult = parent.difficult
      const rising = Math.min(MAX_RISE, parent.incoming)
      this.risen = parent.risen + rising
      this.incoming = parent.incoming - rising
    }
    this.#measure()
    const excess = ((this.height + this.middleHeight + 1) >> 1) - SAFE_HEIGHT
    if (excess > 0) this.earned -= ((excess * excess * excess) / HEIGHT_COST_DIVISOR) | 0
    this.isOver =
      parent.isOver || this.middleHeight - this.incoming > SPAWN_ROW || yOf(placement) + parent.risen >= SPAWN_ROW
    if (this.isOver) this.earned += TOPPED_OUT
  }

  #measure(): void {
    const { columns } = this
    const garbage = this.risen + this.incoming
    this.height = stackHeight(columns) + garbage
    this.middleHeight = columnHeight(columns[3]! | columns[4]! | columns[5]! | columns[6]!) + garbage
  }

  /** Two nodes of one depth that have the same hash are taken to be the same position. */
  hash(salt: number): number {
    let hash = salt ^ this.reserve ^ (this.streak << 3) ^ (this.difficult ? 1 << 8 : 0) ^ (this.height << 9)
    for (let x = 0; x < COLUMNS; x++) {
      hash = Math.imul(hash, 0x9e3779b1)
      hash ^= (hash >>> 15) ^ this.columns[x]!
    }
    return Math.imul(hash, 0x85ebca6b)
  }

  #attack(parent: SearchNode, placement: number, lines: number, style: Style): void {
    const spin = spinOf(placement)
    this.difficult = isDifficult(lines, spin)
    const backToBack = parent.difficult && this.difficult
    const perfect = this.cells === 0 && parent.risen === 0
    const attack = attackOf({ lines, spin, backToBack, combo: parent.streak, perfect })
    this.earned += style.lineSent * attack + (attack > parent.incoming ? style.batchSent : 0)
    this.streak = parent.streak + 1
    this.risen = parent.risen
    this.incoming = Math.max(0, parent.incoming - attack)
  }
}
