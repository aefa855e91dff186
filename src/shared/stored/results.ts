import * as v from 'valibot'
import type { Format } from './document'
import { Count, Finite, Name } from './scalars'

export const ResultSchema = v.object({
  id: Name,
  game: Name,
  mode: Name,
  /** Results are compared within one table. It is the level's id, or else the values of the mode's ranked options. */
  table: Name,
  /** The collection, for a level that is not the mode's own. */
  set: v.optional(Name),
  level: v.optional(Count),
  /** The date whose daily challenge it was. */
  day: v.optional(Name),
  outcome: v.picklist(['won', 'lost']),
  /** The HUD's values at the end. */
  values: v.record(Name, Finite),
  /** The help that the run had, such as `slowed`. */
  assists: v.optional(v.array(Name)),
  /** Milliseconds since 1970. */
  endedAt: Count,
})

/** One finished run. Bests are worked out from these, so joining two lists can never lose a record. */
export type Result = v.InferOutput<typeof ResultSchema>

/** Those of `candidates` that `known` lacks, each once. */
export function unknownResults(known: readonly Result[], candidates: readonly Result[]): Result[] {
  const seen = new Set(known.map(({ id }) => id))
  return candidates.filter(({ id }) => !seen.has(id) && seen.add(id))
}

export const RESULTS_FORMAT: Format<readonly Result[]> = {
  migrations: [],
  empty: [],
  verify({ results }) {
    if (!Array.isArray(results)) return { value: [], whole: false }
    const value = results.flatMap((result) => {
      const parsed = v.safeParse(ResultSchema, result)
      return parsed.success ? [parsed.output] : []
    })
    return { value, whole: value.length === results.length }
  },
  merge: (preferred, other) => [...preferred, ...unknownResults(preferred, other)],
  fields: (results) => ({ results }),
}
