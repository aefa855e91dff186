import { ALGORITHM_NAMES } from '../../src/renderer/games/maze/rules/algorithms'
import { generateMaze } from '../../src/renderer/games/maze/rules/generate'
import { MIN_CELLS, MAX_CELLS } from '../../src/renderer/games/maze/rules/limits'
import { UsageError } from './input'

export function maze({
  algorithm: name = 'backtracker',
  cells = '20x14',
  seed = 'maze',
}: Readonly<Record<string, string | undefined>>): string[] {
  const algorithm = ALGORITHM_NAMES.find((each) => each === name)
  if (!algorithm) throw new UsageError(`“${name}” is not an algorithm. Use one of: ${ALGORITHM_NAMES.join(', ')}.`)
  const [width = 0, height = 0] = /^(\d+)x(\d+)$/i.exec(cells)?.slice(1).map(Number) ?? []
  if (Math.min(width, height) < MIN_CELLS || Math.max(width, height) > MAX_CELLS)
    throw new UsageError(`“${cells}” is not a size from ${MIN_CELLS}x${MIN_CELLS} to ${MAX_CELLS}x${MAX_CELLS}.`)
  return generateMaze({ cells: { width, height }, algorithm }, seed)
}
