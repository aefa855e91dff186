import type { Host } from '#engine/host'
import { starsFor, type Levels } from '#engine/levels'
import { localised } from '#engine/locale'
import { PLACES } from '../art/places'
import { thumbnail } from '../art/thumbnail'
import { repeatsNumber, type Collection, type Level } from '../files/collection'
import { builtInBoardId, LEVELS, PACK_IDS, type BuiltInLevel } from '../levels'
import { LEVEL_TEXT } from '../levels/text'
import { openEditor, openLibrary, openOwnLevels, startExport } from '../on-demand'
import type { Setup } from '../rules'
import { boardId } from '../rules/board'
import { TEXT } from '../text/play'
import { collectionOf, DRAFT, MINE, storedBoardIds } from './sets'

/** A file's notes are cut to this length where they are shown. */
const MAX_NOTES_LENGTH = 500

const lines = (...parts: string[]): string => parts.filter(Boolean).join('\n')
const byline = (author: string): string => author && localised(TEXT).library.by(author)

/** Describes what every set has in common. Levels are numbered from 1. */
function commonLevels(host: Host, set: string | undefined, collection: Collection): Levels<Setup> {
  const { actions, ownLevels, library } = localised(TEXT)
  const rowsOf = (number: number): Level['rows'] => collection.levels[number - 1]!.rows
  const manageOwnLevels = { label: ownLevels.manage, icon: 'edit' as const, run: () => openOwnLevels(host) }
  return {
    count: collection.levels.length,
    tools: [
      { label: actions.library, icon: 'library', run: () => openLibrary(host) },
      { label: actions.editor, icon: 'edit', run: () => openEditor(host) },
      ...(set === MINE ? [manageOwnLevels] : []),
      { label: library.export, icon: 'export', run: () => startExport(host, collection) },
    ],
    id: (number) => boardId(rowsOf(number)),
    setup: (number) => ({ rows: rowsOf(number) }),
    thumbnail: (number, theme) => thumbnail(rowsOf(number), theme),
  }
}

function builtInLevels(host: Host, common: Levels<Setup>): Levels<Setup> {
  const at = (number: number): BuiltInLevel => LEVELS[number - 1]!
  const parOf = (number: number): number => at(number).solution.length
  const textOf = (number: number): readonly string[] => localised(LEVEL_TEXT).levels[at(number).id ?? ''] ?? []
  const nameOf = (number: number): string | undefined => textOf(number)[0]

  /** Returns a teaching level's tip, or a themed level's teaser until it is solved and its idea afterwards. */
  function adviceFor(number: number): string {
    const [, teaser, idea] = textOf(number)
    const isSolved = host.bestOnLevel('levels', builtInBoardId(at(number))) !== undefined
    return (isSolved ? idea : teaser) ?? localised(TEXT).tips[at(number).tip ?? -1] ?? ''
  }

  return {
    ...common,
    id: (number) => builtInBoardId(at(number)),
    thumbnail(number, theme) {
      const { rows, pack } = at(number)
      return thumbnail(rows, theme, theme.highContrast ? undefined : PLACES[pack].colours)
    },
    packs: PACK_IDS.map((id) => localised(LEVEL_TEXT).packs[id]),
    packSizes: PACK_IDS.map((id) => LEVELS.filter(({ pack }) => pack === id).length),
    name: nameOf,
    heading: nameOf,
    stars: (number, result) => starsFor(result, parOf(number)),
    note: (number) => lines(adviceFor(number), localised(TEXT).par(parOf(number))),
  }
}

/** Describes the one level of a test play from the editor. */
function testLevels(collection: Collection, common: Levels<Setup>): Levels<Setup> {
  const title = collection.levels[0]!.title.trim()
  return {
    ...common,
    isTrial: true,
    title: title || collection.title,
    // An id of its own keeps a test apart from any unfinished run on the same board.
    id: () => `test-${common.id(1)}`,
    note: () => title && collection.title,
  }
}

/** Describes an imported collection, or My Levels. `boardIds` spares working the ids out. */
function collectionLevels(collection: Collection, common: Levels<Setup>, boardIds?: readonly string[]): Levels<Setup> {
  const at = (number: number): Level => collection.levels[number - 1]!
  const nameOf = (number: number): string => (repeatsNumber(at(number).title, number) ? '' : at(number).title)
  return {
    ...common,
    id: (number) => boardIds?.[number - 1] ?? common.id(number),
    title: collection.title,
    credit: lines(byline(collection.author), collection.notes.slice(0, MAX_NOTES_LENGTH)),
    name: nameOf,
    problem(number) {
      const { flaw } = at(number)
      return flaw ? localised(TEXT).flaws[flaw] : undefined
    },
    note(number) {
      const { author, notes } = at(number)
      return lines(nameOf(number) || collection.title, byline(author), notes.slice(0, MAX_NOTES_LENGTH))
    },
  }
}

/** Describes a set of levels for the shell. Returns undefined if the set is empty or has been removed. */
export async function levelsOf(host: Host, set: string | undefined): Promise<Levels<Setup> | undefined> {
  const collection = await collectionOf(host, set)
  if (!collection || collection.levels.length === 0) return undefined
  const common = commonLevels(host, set, collection)
  if (set === undefined) return builtInLevels(host, common)
  if (set === DRAFT) return testLevels(collection, common)
  return collectionLevels(collection, common, set === MINE ? undefined : await storedBoardIds(host, set, collection))
}
