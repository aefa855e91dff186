import type { Host } from '#engine/host'
import { starsFor, type Levels } from '#engine/levels'
import { localised } from '#engine/locale'
import { PLACES } from '../art/places'
import { thumbnail } from '../art/thumbnail'
import { openEditor } from '../editor/editor'
import { openOwnLevels } from '../editor/own-levels'
import { LEVELS, PACK_IDS } from '../levels'
import { LEVEL_TEXT } from '../levels/text'
import type { Setup } from '../rules'
import { boardId } from '../rules/board'
import { TEXT } from '../text/play'
import { openLibrary } from './open-dialogs'
import { collectionOf, DRAFT, exportCollection, MINE, storedBoardIds } from './sets'

/** Describes a set of levels for the shell. Returns undefined if the set is empty or has been removed. */
export async function levelsOf(host: Host, set: string | undefined): Promise<Levels<Setup> | undefined> {
  const collection = await collectionOf(host, set)
  if (!collection || collection.levels.length === 0) return undefined
  const at = (level: number): (typeof collection.levels)[0] => collection.levels[level - 1]!
  const text = (): (typeof TEXT)['en'] => localised(TEXT)
  const lines = (...parts: (string | false)[]): string => parts.filter(Boolean).join('\n')
  const by = (author: string): string => author && text().library.by(author)
  const levels: Levels<Setup> = {
    count: collection.levels.length,
    tools: [
      { label: text().actions.library, icon: 'library', run: () => openLibrary(host) },
      { label: text().actions.editor, icon: 'edit', run: () => void openEditor(host) },
      ...(set === MINE
        ? [{ label: text().ownLevels.manage, icon: 'edit' as const, run: () => openOwnLevels(host) }]
        : []),
      { label: text().library.export, icon: 'export', run: () => void exportCollection(host, collection) },
    ],
    id: (level) => boardId(at(level).rows),
    setup: (level) => ({ rows: at(level).rows }),
    thumbnail: (level, theme) => thumbnail(at(level).rows, theme),
  }
  if (set === DRAFT) {
    const title = at(1).title.trim()
    // Its own id keeps a test apart from any unfinished run on the same board.
    const id = (): string => `test-${levels.id(1)}`
    return { ...levels, isTrial: true, title: title || collection.title, id, note: () => title && collection.title }
  }
  if (set === undefined) {
    const par = (level: number): number => LEVELS[level - 1]!.solution.length
    const words = (level: number): readonly string[] => localised(LEVEL_TEXT).levels[LEVELS[level - 1]!.id ?? ''] ?? []
    const advice = (level: number): string => {
      const [, teaser, idea] = words(level)
      const isSolved = host.bestOnLevel('levels', levels.id(level)) !== undefined
      return (isSolved ? idea : teaser) ?? text().tips[LEVELS[level - 1]!.tip ?? -1] ?? ''
    }
    return {
      ...levels,
      thumbnail: (level, theme) =>
        thumbnail(at(level).rows, theme, theme.highContrast ? undefined : PLACES[LEVELS[level - 1]!.pack].colours),
      packs: PACK_IDS.map((id) => localised(LEVEL_TEXT).packs[id]),
      packSizes: PACK_IDS.map((id) => LEVELS.filter(({ pack }) => pack === id).length),
      name: (level) => words(level)[0],
      heading: (level) => words(level)[0],
      stars: (level, result) => starsFor(result, par(level)),
      note: (level) => lines(advice(level), text().par(par(level))),
    }
  }
  const ids = set === MINE ? undefined : await storedBoardIds(host, set, collection)
  return {
    ...levels,
    id: (level) => ids?.[level - 1] ?? levels.id(level),
    title: collection.title,
    credit: lines(by(collection.author), collection.notes.slice(0, 500)),
    name: (level) => at(level).title,
    problem: (level) => (at(level).flaw ? text().flaws[at(level).flaw!] : undefined),
    note: (level) => lines(at(level).title || collection.title, by(at(level).author), at(level).notes.slice(0, 500)),
  }
}
