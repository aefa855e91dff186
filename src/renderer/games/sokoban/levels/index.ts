import type { SolvedLevel } from './level'
import packs from './packs.json' with { type: 'json' }

/**
 * The built-in levels run from easiest to hardest, and `tools/sokoban-levels.ts` writes them. `tip` is the index of a
 * teaching level's tip.
 */
export const LEVELS: readonly (SolvedLevel & { readonly tip?: number })[] = packs.map(({ rows, ...rest }) => ({
  ...rest,
  rows: rows.split('|'),
}))
