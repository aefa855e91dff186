import { pointOf } from '#engine/rules/grid'
import { boardId, readBoard, type Board } from '../rules/board'
import type { SolvedLevel } from './level'
import generated from './packs.json' with { type: 'json' }
import { THEMED_PACKS, type ThemedPackId } from './themed'

const GENERATED_PACKS = ['porch', 'pantry', 'cellar', 'dockside', 'vault'] as const
const GENERATED_PACK_SIZE = generated.length / GENERATED_PACKS.length

export type PackId = (typeof GENERATED_PACKS)[number] | ThemedPackId

export interface BuiltInLevel extends SolvedLevel {
  readonly pack: PackId
  /** A teaching level has the index of its tip. */
  readonly tip?: number
  /** A themed level has the key of its name and its idea. */
  readonly id?: string
}

/**
 * The first five packs, which `tools/sokoban/make-levels.ts` writes, run from easiest to hardest. The themed packs
 * follow.
 */
export const LEVELS: readonly BuiltInLevel[] = [
  ...generated.map(({ rows, ...rest }, index) => ({
    ...rest,
    rows: rows.split('|'),
    pack: GENERATED_PACKS[Math.floor(index / GENERATED_PACK_SIZE)]!,
  })),
  ...Object.entries(THEMED_PACKS).flatMap(([pack, levels]) =>
    levels.map((level) => ({ ...level, pack: pack as ThemedPackId })),
  ),
]

export const PACK_IDS: readonly PackId[] = [...new Set(LEVELS.map(({ pack }) => pack))]

const boardIds = new Map<BuiltInLevel, string>()

/** Returns a built-in level's board id. It is cached, since finding the first unsolved level asks for most of them. */
export function builtInBoardId(level: BuiltInLevel): string {
  if (!boardIds.has(level)) boardIds.set(level, boardId(level.rows))
  return boardIds.get(level)!
}

/** Returns the built-in level that has exactly these rows, if there is one. */
export const findBuiltIn = (rows: readonly string[]): BuiltInLevel | undefined =>
  LEVELS.find((level) => level.rows.length === rows.length && level.rows.every((row, y) => row === rows[y]))

/** Returns the pack that has this board, or undefined if the board is not built in. */
export function packOf(board: Board): PackId | undefined {
  const { x, y } = pointOf(board, board.keeper)
  const contentOf = ({ width, ground, boxes }: Board): string => [width, ground, boxes].join()
  // Only the few levels that pass the quick checks are read.
  return LEVELS.find(
    ({ rows }) =>
      rows.length === board.height &&
      '@+'.includes(rows[y]![x] ?? '#') &&
      contentOf(readBoard(rows)) === contentOf(board),
  )?.pack
}
