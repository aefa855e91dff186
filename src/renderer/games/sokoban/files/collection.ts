import { MAX_FILE_BYTES } from '#shared/files'
import type { Flaw } from '../rules/board'

export interface Level {
  readonly title: string
  readonly author: string
  readonly notes: string
  /** The rows are in plain XSB notation. */
  readonly rows: readonly string[]
  /** Only the move lists that really solve the level are kept. */
  readonly solutions: readonly string[]
  /** A solution that has a name is listed here, under its moves. */
  readonly solutionNames?: Readonly<Record<string, string>>
  /** Each of these move lists leads to a position that the file marks with `*`. */
  readonly snapshots?: readonly string[]
  readonly flaw: Flaw | null
}

/** Returns whether a title says more than a number does. Many files give their levels only numbers. */
export const isName = (title: string): boolean => !/^(level)?[\s#\d.]*$/i.test(title)

/** Returns whether a title only repeats its level's number, and so is not worth showing beside it. */
export const repeatsNumber = (title: string, number: number): boolean =>
  !isName(title) && Number(/[\d.]+/.exec(title)?.[0]) === number

export interface Collection<Entry = Level> {
  readonly title: string
  readonly author: string
  readonly notes: string
  readonly levels: readonly Entry[]
}

/** A raw level is what a reader finds, before it is checked. */
export interface RawLevel extends Pick<Level, 'title' | 'author' | 'notes'> {
  /** The rows are undefined if the board is too large to expand. */
  readonly rows: readonly string[] | undefined
  readonly moveLists: readonly string[]
  /** A move list that has a name in its heading is listed here, under its moves. */
  readonly moveListNames?: ReadonlyMap<string, string>
  /** These are the parts of the move lists that come before a `*`. */
  readonly markedMoves?: readonly string[]
  /** An `ordered` level wants its boxes on particular goals. The others are other games outright. */
  readonly variant?: 'hexoban' | 'other-game' | 'ordered'
}

export const LIMITS = {
  bytes: Math.min(32 * 1024 * 1024, MAX_FILE_BYTES),
  levels: 100_000,
  /** The volume counts all of a file's squares and moves, once run lengths are expanded. */
  volume: 64_000_000,
  moves: 1_000_000,
  nesting: 20,
  title: 200,
  /** A solution's or a snapshot's name may be this long. */
  name: 60,
  zipEntries: 20_000,
}

export type RefusalReason =
  | 'no-levels'
  | 'too-many-bytes'
  | 'too-many-levels'
  | 'too-much'
  | 'bad-xml'
  | 'bad-zip'
  | 'too-many-files'
  | 'too-large-unpacked'

/** A reader throws this when none of the file can be used. */
export class RefusedFileError extends Error {
  readonly reason: RefusalReason

  constructor(reason: RefusalReason, detail = '') {
    super(detail)
    this.reason = reason
  }
}

/** Counts what a file expands to, and refuses the file as soon as that is too much. */
export class ReadBudget {
  #volume = 0
  #levels = 0

  spend(volume: number): void {
    if ((this.#volume += volume) > LIMITS.volume) throw new RefusedFileError('too-much')
  }

  countLevel(count = 1): void {
    if ((this.#levels += count) > LIMITS.levels) throw new RefusedFileError('too-many-levels')
  }

  /** Takes on what another budget has counted. */
  add(other: ReadBudget): void {
    this.spend(other.#volume)
    this.countLevel(other.#levels)
  }
}
