import type { Sprite } from '#engine/art/svg'
import type { PieceType } from '../../rules/pieces'

interface CellKind {
  /** A cell of garbage, or of a stack that has topped out, has no type. */
  readonly type?: PieceType
  readonly joins: number
}

/** A skin is one way to draw the pieces' cells. */
export interface Skin {
  draw(colour: string, kind: CellKind): Sprite
  /** A hollow cell is dark inside, so its colour-blind mark is light. */
  readonly isHollow?: boolean
}
