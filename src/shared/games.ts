import type { Localised } from './language'

interface Listing {
  readonly title: Localised<string>
  /** The first is the default. */
  readonly modes: readonly [string, ...string[]]
}

/** The list of games. Each key names a folder in `src/renderer/games`. */
export const GAMES = {
  blocks: { modes: ['marathon'], title: { en: 'Falling Blocks' } },
  sokoban: { modes: ['levels'], title: { en: 'Sokoban' } },
  maze: { modes: ['journey'], title: { en: 'Maze' } },
  shooter: { modes: ['classic'], title: { en: 'Plane Fight' } },
} as const satisfies Record<string, Listing>

export type GameId = keyof typeof GAMES
export const GAME_IDS = Object.keys(GAMES) as GameId[]

export const isGameId = (text: string): text is GameId => Object.hasOwn(GAMES, text)
export const modesOf = (game: GameId): Listing['modes'] => GAMES[game].modes
