import type { SolvedLevel } from '../level'
import greenhouse from './greenhouse.json' with { type: 'json' }
import harbour from './harbour.json' with { type: 'json' }
import library from './library.json' with { type: 'json' }
import museum from './museum.json' with { type: 'json' }
import observatory from './observatory.json' with { type: 'json' }
import railway from './railway.json' with { type: 'json' }

interface ThemedLevel extends SolvedLevel {
  /** The id is the level's key in the catalogues. Progress is kept under the board's own id, as for any level. */
  readonly id: string
}

const PACKS = { greenhouse, harbour, library, railway, museum, observatory }

export type ThemedPackId = keyof typeof PACKS

/** The themed packs are listed in the order of play. */
export const THEMED_PACKS: Readonly<Record<ThemedPackId, readonly ThemedLevel[]>> = PACKS
