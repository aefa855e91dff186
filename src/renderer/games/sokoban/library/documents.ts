import * as v from 'valibot'
import { Documents } from '#engine/storage/library'
import { Timestamp } from '#shared/stored/order'
import { Count } from '#shared/stored/scalars'
import { flawOf, FLAWS } from '../rules/board'

const Strings = v.pipe(v.array(v.string()), v.readonly())
const Credits = { title: v.string(), author: v.string() }
const documents = <Entries extends v.ObjectEntries>(
  kind: string,
  entries: Entries,
): Documents<v.InferOutput<v.ObjectSchema<Entries, undefined>>> =>
  new Documents(`sokoban-${kind}`, { migrations: [], schema: v.object(entries) })

/** A collection is two documents under one id, so that listing the library never reads a large one. */
export const SUMMARIES = documents('cover', { ...Credits, addedAt: Count, rows: Strings, boards: Strings })

export const COLLECTIONS = documents('collection', {
  ...Credits,
  notes: v.string(),
  levels: v.pipe(
    v.array(
      v.pipe(
        v.object({
          ...Credits,
          notes: v.string(),
          rows: Strings,
          solutions: Strings,
          solutionNames: v.optional(v.record(v.string(), v.string())),
          snapshots: v.optional(Strings),
          flaw: v.nullable(v.picklist([...FLAWS, 'gap'])),
        }),
        // The first release stored an opening in the wall as a flaw.
        v.transform(({ flaw, ...level }) => ({ ...level, flaw: flaw === 'gap' ? flawOf(level.rows) : flaw })),
      ),
    ),
    v.readonly(),
  ),
})

/** The player's own levels are a document each, so that two devices' backups merge. */
export const OWN_LEVELS = documents('mine', { ...Credits, addedAt: Count, rows: Strings })

/**
 * A draft is a level in the editor. `level` is the id that it has, or will have, in My Levels. Each opening of the
 * editor writes a document of its own, so that two windows keep their work apart.
 */
export const DRAFTS = documents('draft', {
  ...Credits,
  addedAt: Count,
  rows: Strings,
  level: v.string(),
  saved: v.boolean(),
  /** This is the `versionOf` the level in My Levels that the draft was started from. */
  base: v.optional(v.string()),
  /** The latest draft has the highest order. The first release had only one. */
  order: v.optional(Timestamp),
})

export type Draft = NonNullable<ReturnType<typeof DRAFTS.unpack>>

export const latestFirst = (a: Draft, b: Draft): number => (b.order ?? 0) - (a.order ?? 0)

/** A solution's id is `BOARD.MOVES.PUSHES.ORIGIN.HASH`. In the first release it ended at the pushes. */
export const SOLUTIONS = documents('solution', {
  moves: v.string(),
  name: v.optional(v.string()),
  proved: v.optional(v.picklist(['moves', 'pushes'])),
})
