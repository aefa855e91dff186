/** These colours are all that a thumbnail needs. A floor is always dark, so that the marks laid on it stand out. */
export interface RoomColours {
  readonly wall: string
  readonly floor: string
  readonly crate: string
}

/** These are the parts of a room, as SVG. They are drawn on a square of 64 unless they say otherwise. */
export interface RoomParts {
  readonly wallTop: string
  /** A wall's face is 64 by 22. */
  readonly wallFace: string
  /** A few walls have one of these two on their face. */
  readonly faceDetails: readonly [string, string]
  /** A few walls have this on their top, above 40. */
  readonly topDetail: string
  readonly floorPattern: string
  /** The lid lies between 5, 3 and 59, 51. */
  readonly crateLid: string
  /** This path is filled to mark goals and the crates on them. It reaches 14 from the origin. */
  readonly emblem: string
}

/** These are the parts of the scenery, in the colours of the day. */
interface SceneryParts {
  /** A bay is 320 wide and stands on the horizon, at 300. It is repeated across the window, in front of the sky. */
  readonly bay: string
  /** This stands once on the horizon, with its foot at the origin. */
  readonly landmark?: string
  /** Indoors the night is warm, and outdoors it is blue. */
  readonly isIndoors?: boolean
  readonly ground: string
  /** This pattern on the ground is 160 by 120. */
  readonly paving: string
  /** Each prop has its foot at the origin, and is at most 130 wide and 140 high. None may look like a crate. */
  readonly props: readonly string[]
}

/** A place's parts are drawn only when they are asked for. */
export interface Place {
  readonly colours: RoomColours
  room(): RoomParts
  scenery(): SceneryParts
}
