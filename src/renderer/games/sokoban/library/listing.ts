import type { Host } from '#engine/host'
import { localised } from '#engine/locale'
import { boardId } from '../rules/board'
import { TEXT } from '../text/play'
import { COLLECTIONS, SUMMARIES } from './documents'
import { clearCollectionCache, collectionOf, MINE } from './sets'

/** A summary is all that the library needs to list a collection. */
export interface CollectionSummary {
  /** The built-in levels have no id. */
  readonly id?: string
  readonly title: string
  readonly author: string
  /** These are the rows of the first level. */
  readonly rows: readonly string[]
  readonly boards: readonly string[]
}

export const isImported = (id: string | undefined): id is string => id !== undefined && id !== MINE

/** Lists the built-in levels, the player's own, and then the imported collections, the latest first. */
export async function summariesOf(host: Host): Promise<CollectionSummary[]> {
  const permanent = [undefined, MINE].map(async (id): Promise<CollectionSummary> => {
    const { title = '', levels = [] } = (await collectionOf(host, id)) ?? {}
    return { id, title, author: '', rows: levels[0]?.rows ?? [], boards: levels.map(({ rows }) => boardId(rows)) }
  })
  const imported = (await SUMMARIES.all(host)).sort((a, b) => b.addedAt - a.addedAt)
  return [...(await Promise.all(permanent)), ...imported].filter(({ boards }) => boards.length > 0)
}

export function removeCollection(host: Host, id: string): void {
  for (const documents of [SUMMARIES, COLLECTIONS]) documents.write(host, id, undefined)
  clearCollectionCache()
}

/** Returns the ids of the solved boards. It reads the results, which are few, and not the levels, which may be many. */
export function solvedBoards(host: Host): Set<string> {
  const played = new Set(host.results('levels').map(({ board = '' }) => board))
  return new Set([...played].filter((board) => host.bestOnLevel('levels', board)))
}

/** Opens the first unsolved level after the given one, going round from the last to the first. */
export async function openNextUnsolved(host: Host, set: string | undefined, after = 0): Promise<void> {
  const [levels, solved] = [(await collectionOf(host, set))?.levels ?? [], solvedBoards(host)]
  for (let step = 0; step < levels.length; step++) {
    const index = (after + step) % levels.length
    const { rows, flaw } = levels[index]!
    if (index + 1 !== after && !flaw && !solved.has(boardId(rows)))
      return host.openRun({ mode: 'levels', set, level: index + 1 })
  }
  host.notify('news', () => localised(TEXT).library.noneUnsolved)
}
