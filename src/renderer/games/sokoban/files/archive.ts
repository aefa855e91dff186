import { ReadBudget, RefusedFileError, type Collection } from './collection'
import type { Dialect } from './dialects'
import { readFile, type Reading, type ReadOptions } from './read'

export interface TextEntry {
  readonly path: string
  readonly text: string
}

export interface ArchivedCollection {
  readonly collection: Collection
  /** This is missing if the levels come from several files. */
  readonly fileTitle?: string
}

/** A number after the dot, as in `screen.12`, is part of the name. */
export const titleOfFile = (path: string): string => path.slice(path.lastIndexOf('/') + 1).replace(/\.[a-z]\w*$/i, '')

function readEntry(text: string, options: ReadOptions): Reading | undefined {
  try {
    return readFile(text, options)
  } catch (error) {
    if (error instanceof RefusedFileError && error.reason === 'no-levels') return undefined
    throw error
  }
}

/**
 * Nobody is asked about the marks in a zip, so a file that is in doubt is read like one that is not, where that fits.
 */
function readEntries(entries: readonly TextEntry[]): (Reading | undefined)[] {
  const budget = new ReadBudget()
  let like: Dialect | undefined
  const readings = entries.map(({ text }) => {
    const reading = readEntry(text, { budget, like })
    if (reading?.dialect?.isDoubtful === false) like = reading.dialect
    return reading
  })
  return readings.map((reading, at) =>
    like && reading?.dialect?.isDoubtful ? readEntry(entries[at]!.text, { like }) : reading,
  )
}

/**
 * Reads the collections in a zip, in the order of their names. Files of one level each make one collection between
 * them. The limits on a file hold for all of them together.
 */
export function readArchive(files: readonly TextEntry[]): ArchivedCollection[] {
  const { compare } = new Intl.Collator('en', { numeric: true })
  const entries = files.toSorted((a, b) => compare(a.path, b.path))
  const found = readEntries(entries).flatMap((reading, at) =>
    reading ? [{ collection: reading.collection, fileTitle: titleOfFile(entries[at]!.path) }] : [],
  )
  if (found.length === 0) throw new RefusedFileError('no-levels')
  const singles = found.filter(({ collection }) => collection.levels.length === 1)
  if (singles.length < 2) return found
  const levels = singles.flatMap(({ collection, fileTitle }) =>
    collection.levels.map((level) => ({ ...level, title: level.title || collection.title || fileTitle })),
  )
  const others = found.filter(({ collection }) => collection.levels.length > 1)
  return [{ collection: { title: '', author: '', notes: '', levels } }, ...others]
}
