import type { Direction } from '#engine/rules/grid'
import type { Dice } from '../shapes'

export interface Colours {
  readonly ground: string
  readonly paving: string
  /** A wall has one colour on top, and another on the face that looks down the screen. */
  readonly wall: string
  readonly face: string
  readonly outside: string
  /** The shore is the band of the outside that lies next to the maze. */
  readonly shore: string
  /** The kerb runs along a path that has no wall between it and the outside. */
  readonly kerb: string
  readonly trail: string
  readonly light: string
}

export interface WallPiece {
  /** These are the sides on which the piece joins another wall. */
  readonly sides: Readonly<Record<Direction, boolean>>
  /** Straight pieces come in kinds from 0 to 3, of which the last is rare. */
  readonly kind: number
  readonly dice: Dice
}

/** A prop stands on the origin, and is at most 60 units wide and high. */
export type Prop = string

/** A world is all that makes one place look unlike another. Its drawings are SVG, on a square of 64 units. */
export interface World {
  readonly colours: Colours
  readonly cornerRadius: number
  wallTop(piece: WallPiece): string
  /** The face lies between 46 and 64 units down. */
  readonly wallFace: string
  /** The ground comes in kinds from 0 to 3. */
  ground(kind: number, dice: Dice): string
  /** This small mark is strewn over the outside, as grass or ripples are. */
  readonly speck: string
  /** Props cover all of the surroundings at a density of about 1. */
  readonly density: number
  /** If this is set, the outside is water or a drop, and the map has islands in it. */
  readonly isAfloat?: boolean
  /** If this is set, the surroundings are dark enough as they are for a dark maze. */
  readonly isNight?: boolean
  /** The surroundings are made of these. The first is the most common. */
  props(): readonly Prop[]
  /** These stand on blocks of 1, 2 and 3 squares a side. */
  landmarks(): readonly [Prop, Prop, Prop]
}
