import { decodeText } from '#shared/decode-text'
import { isZip } from '#shared/files'
import { looksLikeMaze } from '../../src/renderer/games/maze/files/read-maze'
import { readArchive, type ArchivedCollection } from '../../src/renderer/games/sokoban/files/archive'
import { RefusedFileError, type Collection } from '../../src/renderer/games/sokoban/files/collection'
import { SAMPLE_LENGTH } from '../../src/renderer/games/sokoban/files/dialects'
import { readFile } from '../../src/renderer/games/sokoban/files/read'
import { unzip } from '../../src/renderer/games/sokoban/files/zip'
import { textsOf } from '../../src/renderer/games/sokoban/files/zip-texts'
import { describeRefusal } from '../../src/renderer/games/sokoban/library/refusals'
import { en } from '../../src/renderer/games/sokoban/text/play/en'
import { readBytes, UsageError } from './input'

/** The collections of a zip are listed as one. */
function joined(archived: readonly ArchivedCollection[]): Collection {
  const all = archived.map(({ collection }) => collection)
  return all.length === 1 ? all[0]! : { title: '', author: '', notes: '', levels: all.flatMap((each) => each.levels) }
}

function readText(file: string, text: string): Collection {
  const { collection, dialect, isSurelySokoban } = readFile(text)
  if (!isSurelySokoban && looksLikeMaze(text.slice(0, SAMPLE_LENGTH)))
    throw new UsageError(`Cannot use ${file}. It holds a maze.`)
  if (dialect?.isDoubtful) console.error(`${file} could be read in more than one way. This is the likeliest.`)
  return collection
}

export function openCollection(file: string): Collection {
  try {
    const bytes = readBytes(file)
    return isZip(bytes) ? joined(readArchive(textsOf(unzip(bytes)))) : readText(file, decodeText(bytes))
  } catch (error) {
    throw error instanceof RefusedFileError
      ? new UsageError(`Cannot use ${file}. ${describeRefusal(error.reason, error.message, en)}`)
      : error
  }
}

export function levels(file: string): string[] {
  const collection = openCollection(file)
  const listed = collection.levels.map(({ title, author, rows, solutions, flaw }, index) => ({
    number: index + 1,
    title,
    author,
    rows,
    solutions,
    problem: flaw && en.flaws[flaw],
  }))
  return [JSON.stringify({ title: collection.title, author: collection.author, levels: listed })]
}
