import { ALGORITHM_NAMES } from '../../src/renderer/games/maze/generator/algorithms'
import { OUTLINE_NAMES } from '../../src/renderer/games/maze/generator/outlines'
import { customMaze } from '../../src/renderer/games/maze/maker/custom-maze'
import { IDEAS } from '../../src/renderer/games/maze/maker/ideas'
import { CUSTOM_OPTIONS } from '../../src/renderer/games/maze/maker/options'
import { MIN_CELLS, MAX_CELLS } from '../../src/renderer/games/maze/rules/limits'
import { UsageError, type Options } from './input'

function indexIn(names: readonly string[], name: string, kind: string): number {
  if (!names.includes(name)) throw new UsageError(`“${name}” is not ${kind}. Use one of: ${names.join(', ')}.`)
  return names.indexOf(name)
}

export function maze({
  algorithm = 'backtracker',
  cells = '20x14',
  seed = 'maze',
  outline = 'rectangle',
  loops = '0',
  ideas,
}: Options): readonly string[] {
  const [width = 0, height = 0] = /^(\d+)x(\d+)$/i.exec(cells)?.slice(1).map(Number) ?? []
  const options: Record<string, number> = {
    width,
    height,
    algorithm: indexIn(ALGORITHM_NAMES, algorithm, 'an algorithm'),
    outline: indexIn(OUTLINE_NAMES, outline, 'an outline'),
    loops: Number(loops),
  }
  if (Math.min(width, height) < MIN_CELLS || Math.max(width, height) > MAX_CELLS)
    throw new UsageError(`“${cells}” is not a size from ${MIN_CELLS}x${MIN_CELLS} to ${MAX_CELLS}x${MAX_CELLS}.`)
  // Only the check is wanted here, since the option holds the percentage itself.
  indexIn(CUSTOM_OPTIONS.loops.values.map(String), loops, 'a percentage of loops')
  for (const idea of ideas?.split(',') ?? []) options[IDEAS[indexIn(IDEAS, idea, 'an idea')]!] = 1
  return customMaze(options, seed).rows
}
