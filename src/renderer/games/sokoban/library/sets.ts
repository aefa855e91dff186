import type { Host } from '#engine/host'
import { localised } from '#engine/locale'
import { PRODUCT_NAME } from '#shared/product'
import type { Collection, Level } from '../files/collection'
import { LEVELS } from '../levels'
import { flawOf, trimRows } from '../rules/board'
import { TEXT } from '../text/play'
import { COLLECTIONS, DRAFTS, latestFirst, OWN_LEVELS, SUMMARIES } from './documents'

/** These name the two sets that the editor makes. The set of built-in levels has no name. */
export const [MINE, DRAFT] = ['mine', 'draft']

/** Makes a level, with no notes or solutions, from rows that came from no file. */
export function levelOf({ title = '', author = '', rows }: Pick<Level, 'rows'> & Partial<Level>): Level {
  const trimmed = trimRows(rows)
  return { title, author, notes: '', rows: trimmed, solutions: [], flaw: flawOf(trimmed) }
}

export const ownLevels = async (host: Host): ReturnType<typeof OWN_LEVELS.all> =>
  (await OWN_LEVELS.all(host)).sort((a, b) => a.addedAt - b.addedAt)

const titled = (title: string, levels: Level[]): Collection => ({ title, author: '', notes: '', levels })

const BUILT_IN = titled(
  PRODUCT_NAME,
  LEVELS.map(({ rows }) => ({ title: '', author: '', notes: '', rows, solutions: [], flaw: null })),
)

/** The last collection is cached, so that going from level to level does not read a large file each time. */
let cached: { readonly set: string; readonly collection: Collection | undefined } | undefined

export const clearCollectionCache = (): void => (cached = undefined)

/** Returns a set of levels: the built-in ones if `set` is undefined, My Levels, the editor's draft, or an import. */
export async function collectionOf(host: Host, set: string | undefined): Promise<Collection | undefined> {
  const text = localised(TEXT)
  if (set === undefined) return BUILT_IN
  if (set === MINE) return titled(text.library.mine, (await ownLevels(host)).map(levelOf))
  if (set === DRAFT)
    return titled(text.editor.test, (await DRAFTS.all(host)).sort(latestFirst).slice(0, 1).map(levelOf))
  if (cached?.set !== set) cached = { set, collection: await COLLECTIONS.read(host, set) }
  return cached.collection
}

const boardIds = new WeakMap<Collection, readonly string[] | undefined>()

/** Returns an imported collection's board ids, which take far longer to work out than to read from its summary. */
export async function storedBoardIds(
  host: Host,
  set: string,
  collection: Collection,
): Promise<readonly string[] | undefined> {
  if (!boardIds.has(collection)) boardIds.set(collection, (await SUMMARIES.read(host, set))?.boards)
  return boardIds.get(collection)
}
