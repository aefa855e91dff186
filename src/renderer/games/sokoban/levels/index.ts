import type { SolvedLevel } from './level'
import packs from './packs.json' with { type: 'json' }

/** Our own levels, from the easiest. `tools/sokoban-levels.ts` writes them. `tip` numbers a teaching level's tip. */
export const LEVELS: readonly (SolvedLevel & { readonly tip?: number })[] = packs.map(({ rows, ...rest }) => ({
  ...rest,
  rows: rows.split('|'),
}))
