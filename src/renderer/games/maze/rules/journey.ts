import type { Size } from '#engine/rules/grid'
import { seedRandom } from '#engine/rules/random'
import { generateMaze, grade } from './generate'
import { readMaze } from './maze'

const FIRST_MAZE: readonly string[] = [
  'WWWWWWWWWWWWWWWWWWWWW',
  'W   W     W     W W W',
  'W W W WWW WWWWW W W W',
  'W W W   W     W W   W',
  'W WWWWWWW W WWW W W W',
  'W         W     W W W',
  'W WWW WWWWW WWWWW W W',
  'W W   W   W W     W W',
  'W WWWWW W W W WWW W F',
  'S     W W W W W W WWW',
  'WWWWW W W W W W W W W',
  'W     W W W   W W W W',
  'W WWWWWWW WWWWW W W W',
  'W       W       W   W',
  'WWWWWWWWWWWWWWWWWWWWW',
]

export const JOURNEY_LENGTH = 40
const CANDIDATES = 6

/** A column more at each level, keeping the first maze's shape. */
const cellsAt = (level: number): Size => ({ width: 9 + level, height: Math.round(0.7 * (9 + level)) })

/** The same for every player, so that records mean something. Each is the hardest of a few of its size. */
export function journeyMaze(level: number): readonly string[] {
  if (level === 1) return FIRST_MAZE
  const random = seedRandom(`journey ${level}`)
  const candidates = Array.from({ length: CANDIDATES }, () => generateMaze(cellsAt(level), random))
  const grades = candidates.map((rows) => grade(readMaze(rows)))
  return candidates[grades.indexOf(Math.max(...grades))]!
}
