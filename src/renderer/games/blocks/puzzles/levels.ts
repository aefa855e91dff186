import type { Levels } from '#engine/levels'
import { loadCatalogues, localised } from '#engine/locale'
import type { Result } from '#shared/stored/results'
import type { PuzzleSetup } from '../rules/puzzle-setup'
import { TEXT } from '../text'
import { COURSE_IDS, PUZZLES, type Puzzle } from './courses'
import { LESSONS } from './lessons'
import { thumbnail } from './thumbnail'

/** A hint leaves one star, and taking a piece back leaves two. */
const starsOf = ({ values: { undos = 0 }, assists = [] }: Pick<Result, 'values' | 'assists'>): number =>
  assists.length > 0 ? 1 : undos > 0 ? 2 : 3

export async function loadLevels(): Promise<Levels<PuzzleSetup>> {
  await loadCatalogues()
  const at = (level: number): Puzzle => PUZZLES[level - 1]!
  const textOf = (level: number): readonly [name: string, lesson: string] => localised(LESSONS).puzzles[at(level).id]
  return {
    count: PUZZLES.length,
    title: localised(TEXT).modes.puzzle.name,
    packs: COURSE_IDS.map((id) => localised(LESSONS).courses[id]),
    id: (level) => at(level).id,
    setup: (level) => at(level).setup,
    thumbnail: (level, theme) => thumbnail(at(level).setup, theme),
    name: (level) => textOf(level)[0],
    note: (level) => textOf(level).join('\n'),
    stars: (_level, result) => starsOf(result),
  }
}
