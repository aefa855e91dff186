import { MAX_FILE_BYTES } from '#shared/files'
import type { Flaw } from '../rules/board'

export interface Level {
  readonly title: string
  readonly author: string
  readonly notes: string
  /** Plain XSB. */
  readonly rows: readonly string[]
  /** The move lists that really solve it. */
  readonly solutions: readonly string[]
  readonly flaw: Flaw | null
}

export interface Collection<Entry = Level> {
  readonly title: string
  readonly author: string
  readonly notes: string
  readonly levels: readonly Entry[]
}

/** A level as a reader finds it, before it is checked. */
export interface RawLevel extends Pick<Level, 'title' | 'author' | 'notes'> {
  /** None if it is too large to spell out. */
  readonly rows: readonly string[] | undefined
  readonly moveLists: readonly string[]
  /** `named` is another game outright. `ordered` wants its boxes on particular goals. */
  readonly variant?: 'named' | 'ordered'
}

export const LIMITS = {
  bytes: Math.min(32 * 1024 * 1024, MAX_FILE_BYTES),
  levels: 100_000,
  /** Squares and moves in all, once run lengths are spelt out. */
  volume: 64_000_000,
  moves: 1_000_000,
  nesting: 20,
  title: 200,
}

export type RefusalReason = 'no-levels' | 'too-many-bytes' | 'too-many-levels' | 'too-much' | 'bad-xml'

/** The whole file cannot be used. */
export class RefusedFileError extends Error {
  readonly reason: RefusalReason

  constructor(reason: RefusalReason, detail = '') {
    super(detail)
    this.reason = reason
  }
}

/** Counts what a file spells out, and refuses it as soon as that is too much. */
export class ReadBudget {
  #volume = 0
  #levels = 0

  spend(volume: number): void {
    if ((this.#volume += volume) > LIMITS.volume) throw new RefusedFileError('too-much')
  }

  countLevel(): void {
    if (++this.#levels > LIMITS.levels) throw new RefusedFileError('too-many-levels')
  }
}
