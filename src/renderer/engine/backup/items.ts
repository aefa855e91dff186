/** A backup's preview counts these kinds of things. */
export const ITEM_KINDS = [
  'results',
  'runs',
  'collections',
  'levels',
  'solutions',
  'snapshots',
  'reverseLines',
  'replays',
  'stars',
  'reviews',
  'drills',
  'settings',
] as const
export type ItemKind = (typeof ITEM_KINDS)[number]

/** An item of a backup is added, or is here already, or differs from one here and is kept beside it or left out. */
export type Verdict = 'added' | 'known' | 'both' | 'left-out'

export interface Item {
  readonly kind: ItemKind
  readonly verdict: Verdict
}

/** A game's merge says what becomes of each of its items, and which files that takes. */
export interface LibraryMerge {
  /** The game has dealt with the backup's files of these keys. Any other is added if it is missing. */
  readonly read: readonly string[]
  readonly items: readonly Item[]
  /** Our files of these keys are damaged, and the merge has treated them as missing. */
  readonly damaged: readonly string[]
  /** The files are written in this order. */
  readonly writes: ReadonlyMap<string, Uint8Array>
}

export type Blobs = ReadonlyMap<string, Uint8Array>

export const isSameBytes = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, at) => byte === b[at])
