import type { Host } from '#engine/host'
import { loadCatalogues, localised } from '#engine/locale'
import { slugOf } from '#shared/files'
import type { Collection, Level } from '../files/collection'
import { writeCollection } from '../files/write'
import { boardId } from '../rules/board'
import { idsByBoard, readSolutions, withFileSolutions, type Solution } from './solutions'
import { LIBRARY_TEXT } from './text'

/** A solution with no name is named after its origin, unless it is the player's own or came from a file. */
function exportedName({ name, origin }: Solution): string | undefined {
  if (name || origin === 'yours' || origin === 'file') return name
  return localised(LIBRARY_TEXT).origins[origin]
}

function withSolutions(level: Level, solutions: readonly Solution[]): Level {
  const solutionNames: Record<string, string> = {}
  for (const solution of solutions) {
    const name = exportedName(solution)
    if (name) solutionNames[solution.moves] ??= name
  }
  return { ...level, solutions: [...new Set(solutions.map(({ moves }) => moves))], solutionNames }
}

/** Saves a collection as a .sok file, with every solution of each level. */
export async function exportCollection(host: Host, collection: Collection): Promise<void> {
  const [ids] = await Promise.all([idsByBoard(host), loadCatalogues()])
  const levels: Level[] = []
  for (const level of collection.levels) {
    const kept = await readSolutions(host, ids.get(boardId(level.rows)) ?? [])
    levels.push(withSolutions(level, withFileSolutions(kept, level)))
  }
  host.saveFile(`${slugOf(collection.title)}.sok`, writeCollection({ ...collection, levels }))
}
