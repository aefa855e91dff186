import type { Size } from '#engine/rules/grid'
import { drawer } from '#engine/rules/random'
import { ALGORITHMS, type AlgorithmName } from './algorithms'
import { addFeatures, type Features } from './features'
import { MARKS, rowsOf } from './maze'

export interface MazeOptions extends Features {
  readonly cells: Size
  readonly algorithm: AlgorithmName
  /** This percentage of the remaining inner walls is opened. */
  readonly loops?: number
}

/**
 * Generates a maze that starts at the top left and finishes at the bottom right. `carved` is called with each square as
 * it is opened.
 */
export function generateMaze(options: MazeOptions, seed: string, carved?: (square: number) => void): string[] {
  const { cells, algorithm, loops = 0 } = options
  const randomInt = drawer(`maze ${seed}`)
  const [width, height] = [2 * cells.width + 1, 2 * cells.height + 1]
  const marks = Array<string>(width * height).fill(MARKS.wall)
  const squareOfCell = (cell: number): number =>
    (2 * Math.floor(cell / cells.width) + 1) * width + 2 * (cell % cells.width) + 1
  function open(square: number): void {
    if (marks[square] !== ' ') carved?.(square)
    marks[square] = ' '
  }
  ALGORITHMS[algorithm](cells, randomInt, (from, to) => {
    open(squareOfCell(from))
    open((squareOfCell(from) + squareOfCell(to)) / 2)
    open(squareOfCell(to))
  })
  // With an odd width, the walls between two cells are the odd squares.
  for (let square = width; loops > 0 && square < width * (height - 1); square += 2) {
    if (square % width > 0 && square % width < width - 1 && randomInt(100) < loops) open(square)
  }
  marks[width] = MARKS.start
  marks[width * (height - 1) - 1] = MARKS.finish
  return addFeatures(rowsOf({ width, height, tiles: marks.join('') }), options, randomInt)
}
