import type { Size } from '#engine/rules/grid'
import { fastRandom } from '#engine/rules/random'
import { isSolid, MARKS, rowsOf } from '../rules/maze'
import { ALGORITHMS, type AlgorithmName } from './algorithms'
import { fittedToOutline, pickCrossings } from './carve'
import { addFeatures, type Features } from './features'
import { LAND, outlineOf, OUTSIDE, squareOfCell, type OutlineName } from './outlines'

export interface MazeOptions extends Features {
  readonly cells: Size
  readonly algorithm: AlgorithmName
  readonly outline?: OutlineName
  readonly bridges?: boolean
}

/**
 * Generates a maze. A rectangle starts at the top left and finishes at the bottom right, and each other outline has ends
 * of its own. `carved` is called with each square as it is opened.
 */
export function generateMaze(options: MazeOptions, seed: string, carved?: (square: number) => void): string[] {
  const { cells, algorithm, loops = 0, outline = 'rectangle', bridges } = options
  const randomInt = fastRandom(`maze ${seed}`)
  const [width, height] = [2 * cells.width + 1, 2 * cells.height + 1]
  const { ground, start, finish } = outlineOf(outline, cells)
  const marks = Array<string>(width * height).fill(MARKS.outside)
  ground.forEach((kind, cell) => {
    if (kind !== LAND) return
    const corner = squareOfCell(cells, cell) - width - 1
    for (let row = corner; row < corner + 3 * width; row += width)
      marks[row] = marks[row + 1] = marks[row + 2] = MARKS.wall
  })
  function open(square: number): void {
    if (marks[square] !== ' ') carved?.(square)
    marks[square] = ' '
  }

  const crossings = bridges ? pickCrossings(cells, ground, randomInt) : new Set<number>()
  const isPlain = crossings.size === 0 && !ground.includes(OUTSIDE)
  const carve = isPlain ? ALGORITHMS[algorithm] : fittedToOutline(ALGORITHMS[algorithm], ground, crossings)
  carve(cells, randomInt, (from, to) => {
    open(squareOfCell(cells, from))
    open((squareOfCell(cells, from) + squareOfCell(cells, to)) / 2)
    open(squareOfCell(cells, to))
  })
  // With an odd width, the walls between two cells are the odd squares.
  for (let square = width; loops > 0 && square < width * (height - 1); square += 2) {
    const x = square % width
    const step = x % 2 === 0 ? 1 : width
    if (
      x > 0 &&
      x < width - 1 &&
      randomInt(100) < loops &&
      !isSolid(marks[square - step]) &&
      !isSolid(marks[square + step])
    )
      open(square)
  }
  for (const cell of crossings) marks[squareOfCell(cells, cell)] = MARKS.bridges.charAt(randomInt(2))
  marks[start] = MARKS.start
  marks[finish] = MARKS.finish
  return addFeatures(rowsOf({ width, height, tiles: marks.join('') }), options, randomInt)
}

const TIME_ATTACK_ALGORITHMS = ['backtracker', 'wilson', 'kruskal'] as const

/** Generates the maze of a time attack that comes after `solved` others. The algorithms take turns. */
export function timeAttackRows(cells: Size, seed: string, solved: number): string[] {
  const algorithm = TIME_ATTACK_ALGORITHMS[solved % TIME_ATTACK_ALGORITHMS.length]!
  return generateMaze({ cells, algorithm }, `${seed} ${solved}`)
}
