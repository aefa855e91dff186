import { lowestBit } from '../../rules/bits'
import { pieceAt } from '../../rules/measured-shapes'
import type { Piece } from '../../rules/pieces'
import { covered, fullRows, HALF_BITS, MAX_HEIGHT, supported, WHOLE_HALF, withoutRows, type Field } from './field'
import { reach } from './reach'
import type { Tile } from './tiles'

/** This says which pieces can be played when. Each type is an index of `PIECE_TYPES`. */
export interface Supply {
  /** The player chooses between the first two, then between the one left over and the third, and so on. */
  readonly types: readonly number[]
  /** The first this many choices are not free: the newer of the two pieces must be played. */
  readonly forcedChoices: number
  readonly halfTurns: boolean
}

/** This stands for a piece that does not exist, or is not known. */
export const NO_PIECE = -1

const MAX_PIECES = 15
/** A set of placed tiles is known to lead nowhere if its entry here is the number of the present search. */
const deadEnds = new Float64Array(2 ** MAX_PIECES)
let searches = 0

/** Searches for an order in which the tiles that fill a field can really be played. */
export class OrderSearch {
  /** These are the pieces as they lock, in order, once `run` has succeeded. */
  readonly targets: Piece[] = []
  /** This counts the positions that have been tried. */
  steps = 0
  readonly #field: Field
  readonly #supply: Supply
  readonly #count: number
  readonly #tiles: Tile[] = []
  readonly #columns: number[] = []

  constructor(field: Field, supply: Supply, count: number) {
    this.#field = field
    this.#supply = supply
    this.#count = count
  }

  setTile(index: number, tile: Tile, column: number): void {
    this.#tiles[index] = tile
    this.#columns[index] = column
  }

  run(): boolean {
    searches++
    return this.#play(0, 0, this.#supply.types[0]!, this.#field.left, this.#field.right)
  }

  /** `placed` has a bit for each tile that has been played. The halves still have their full rows. */
  #play(turn: number, placed: number, spare: number, left: number, right: number): boolean {
    if (turn === this.#count) return true
    if (deadEnds[placed] === searches) return false
    this.steps++
    const { types, forcedChoices, halfTurns } = this.#supply
    const next = types[turn + 1] ?? NO_PIECE
    // The rules leave a row that was full from the start until the first piece locks.
    const cleared = turn === 0 ? 0 : fullRows(left, right)
    const stackLeft = withoutRows(left, cleared)
    const stackRight = withoutRows(right, cleared)

    for (let index = 0; index < this.#count; index++) {
      const tile = this.#tiles[index]!
      const isAtHand = tile.type === next || (tile.type === spare && turn >= forcedChoices)
      if (!isAtHand || (placed >> index) & 1 || tile.gaps & ~cleared) continue

      const column = this.#columns[index]!
      const shift = column * MAX_HEIGHT
      const tileLeft = shift < HALF_BITS ? (tile.cells << shift) & WHOLE_HALF : 0
      const tileRight = shift < HALF_BITS ? tile.cells >> (HALF_BITS - shift) : tile.cells << (shift - HALF_BITS)
      const pieceLeft = withoutRows(tileLeft, cleared)
      const pieceRight = withoutRows(tileRight, cleared)
      if (!(pieceLeft & supported(stackLeft)) && !(pieceRight & supported(stackRight))) continue

      const row = lowestBit(withoutRows(tile.rows, cleared))
      const isCovered = pieceLeft & covered(stackLeft) || pieceRight & covered(stackRight)
      const { type } = tile
      const shape = isCovered
        ? reach(stackLeft, stackRight, { type, shape: tile.shape, column, row }, halfTurns)
        : tile.shape
      if (!shape) continue

      const kept = type === next ? spare : next
      if (this.#play(turn + 1, placed | (1 << index), kept, left | tileLeft, right | tileRight)) {
        this.targets.unshift(pieceAt(shape, column, row))
        return true
      }
    }
    deadEnds[placed] = searches
    return false
  }
}
