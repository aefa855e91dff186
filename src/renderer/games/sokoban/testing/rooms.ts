import fc from 'fast-check'
import { DIRECTIONS } from '#engine/rules/grid'
import { between, chance, seedRandom, shuffled } from '#engine/rules/random'
import { sokoban } from '../rules'
import { parseBoard, readBoard } from '../rules/board'

function room(seed: number): string[] {
  const random = seedRandom(`room ${seed}`)
  const [width, height, count] = [between(random, 6, 8), between(random, 5, 7), between(random, 1, 3)]
  const depth = (square: number): number =>
    Math.min(
      square % width,
      width - 1 - (square % width),
      Math.floor(square / width),
      height - 1 - Math.floor(square / width),
    )
  const marks: string[] = Array.from({ length: width * height }, (_, square) =>
    depth(square) === 0 || chance(random, 12) ? '#' : ' ',
  )
  const floor = (): number[] =>
    shuffled(
      random,
      [...marks.keys()].filter((square) => marks[square] !== '#'),
    )
  for (const square of floor().slice(0, count)) marks[square] = '.'
  // Boxes mostly go away from the outer wall, or hardly any room could be solved.
  const [keeper = 0, ...rest] = floor()
  const boxes = chance(random, 75) ? rest.sort((a, b) => Math.min(2, depth(b)) - Math.min(2, depth(a))) : rest
  for (const square of boxes.slice(0, count)) marks[square] = marks[square] === '.' ? '*' : '$'
  marks[keeper] = marks[keeper] === '.' ? '+' : '@'
  return Array.from({ length: height }, (_, y) => marks.slice(y * width, (y + 1) * width).join(''))
}

/** Generates small levels, of which some can be solved. */
export const randomRooms: fc.Arbitrary<string[]> = fc
  .noBias(fc.nat())
  .map(room)
  .filter((rows) => typeof parseBoard(rows) !== 'string')

/** Searches by single steps through the real rules, with nothing pruned. */
export function solvableByBreadthFirst(rows: readonly string[]): boolean {
  const board = readBoard(rows)
  const position = sokoban.start(board)
  const queue = [[board.keeper, ...board.boxes]]
  const keyOf = (squares: number[]): number => squares.reduce((key, square) => key * board.ground.length + square, 0)
  const seen = new Set(queue.map(keyOf))
  for (const squares of queue) {
    const boxes = squares.slice(1)
    position.keeper = squares[0]!
    position.boxes.fill(0)
    for (const box of boxes) position.boxes[box] = 1
    for (const direction of DIRECTIONS) {
      const step = sokoban.plan(board, position, direction)
      if (!step) continue
      const moved = step.push ? boxes.with(boxes.indexOf(step.to), step.push.to).sort((a, b) => a - b) : boxes
      if (step.push && moved.every((box) => board.ground[box] === 'goal')) return true
      const next = [step.to, ...moved]
      const key = keyOf(next)
      if (seen.has(key)) continue
      seen.add(key)
      queue.push(next)
    }
  }
  return false
}
