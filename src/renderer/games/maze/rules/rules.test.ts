import fc from 'fast-check'
import { expect, test } from 'vitest'
import { distancesFrom } from '#engine/rules/grid'
import { seedRandom } from '#engine/rules/random'
import { anyOf, testDeterminism } from '#engine/testing/determinism'
import { newRun } from '#engine/testing/runs'
import { rules } from '.'
import { generateMaze, grade } from './generate'
import { journeyMaze } from './journey'
import { readMaze, type Maze } from './maze'

const reached = (maze: Maze) =>
  distancesFrom(maze, maze.start, (square) => !maze.walls[square]).filter((steps) => steps >= 0).length
const floorOf = (maze: Maze) => maze.walls.filter((wall) => !wall).length

testDeterminism({
  rules,
  setups: fc.integer({ min: 1, max: 4 }).map((level) => ({ rows: journeyMaze(level) })),
  inputs: anyOf('up', 'down', 'left', 'right', 'right', 'right', 'undo', 'redo', 'restart'),
})

test('the first maze is 47 moves long, with 23 of its 140 floor tiles sealed off', () => {
  const maze = readMaze(journeyMaze(1))
  expect([maze.width, maze.height, maze.shortest, floorOf(maze), floorOf(maze) - reached(maze)]).toEqual([
    21, 15, 47, 140, 23,
  ])
})

test('neither the edge of the grid nor a wall can be passed, and trying counts nothing', () => {
  const run = newRun(rules, { rows: journeyMaze(1) })
  expect(['left', 'up', 'down'].map((way) => run.input(0, way))).toEqual([false, false, false])
  expect(run.values.moves).toBe(0)
})

test('presses in the same millisecond are all taken', () => {
  const run = newRun(rules, { rows: journeyMaze(1) })
  for (let press = 0; press < 5; press++) run.input(0, 'right')
  expect(run.values.moves).toBe(5)
})

test('a generated maze is perfect, and the same for the same seed', () => {
  const side = fc.integer({ min: 2, max: 25 })
  fc.assert(
    fc.property(side, side, fc.string(), (width, height, seed) => {
      const rows = generateMaze({ width, height }, seedRandom(seed))
      const maze = readMaze(rows)
      expect([maze.width, maze.height]).toEqual([2 * width + 1, 2 * height + 1])
      // A tree of all the cells has one passage fewer than cells. The start and the finish are two more tiles.
      expect([floorOf(maze), reached(maze)]).toEqual([2 * width * height + 1, 2 * width * height + 1])
      expect(generateMaze({ width, height }, seedRandom(seed))).toEqual(rows)
    }),
  )
})

test('the journey’s mazes are ever larger, and harder over any ten levels', () => {
  const mazes = Array.from({ length: 30 }, (_, index) => readMaze(journeyMaze(index + 1)))
  mazes.slice(1).forEach((maze, before) => expect(maze.walls.length).toBeGreaterThan(mazes[before].walls.length))
  mazes.slice(10).forEach((maze, before) => expect(grade(maze)).toBeGreaterThan(grade(mazes[before])))
})

test('a maze with no way through is refused', () => {
  expect(() => readMaze(['SWF'])).toThrow('cannot be reached')
  expect(() => readMaze(['S  '])).toThrow('a start and a finish')
})
