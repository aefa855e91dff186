import type { Numbers } from '#engine/mode'
import { customMaze } from '../maker/custom-maze'
import { layoutOf } from '../rules/maze'
import { printable } from './printable'

export interface BookletMaze {
  readonly seed: string
  /** These two are SVG pictures. */
  readonly puzzle: string
  readonly solved: string
  /** Each mark that the maze uses is here once. */
  readonly marks: string
}

/** Makes a booklet's maze of this number. The first is the one that the booklet's own seed gives. */
export function bookletMaze(options: Numbers, bookletSeed: string, number: number): BookletMaze {
  const seed = number === 1 ? bookletSeed : `${bookletSeed}-${number}`
  const layout = layoutOf(customMaze(options, seed).rows)
  const marks = [...new Set(layout.tiles)].join('')
  return { seed, puzzle: printable(layout, false), solved: printable(layout, true), marks }
}
