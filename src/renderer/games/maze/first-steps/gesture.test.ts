import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Stroke } from '#engine/input/stroke'
import { rules } from '../rules'
import { squareOf } from '../rules/nodes'
import { explore } from '../rules/search'
import { middleOf } from './follow-finger'
import { drawingGesture } from './gesture'
import { MAZES } from './mazes'

const [TILE, FIELD] = [43, { width: 304, height: 480 }]

/** Starts a maze, whose `draw` makes one stroke through points that are measured in squares. */
function open(rows) {
  const state = rules.start({ rows }, '')
  const { board } = state
  const input = (_time, action, args = []) =>
    !rules.outcome(state) && rules.apply(state, { player: 1, action, args }, () => {})
  const sampleOf = ([x, y]) => ({
    x: FIELD.width / 2 + (x - board.width / 2) * TILE,
    y: FIELD.height / 2 + (y - board.height / 2) * TILE,
    time: 0,
  })
  function draw(first, ...rest) {
    const stroke = new Stroke(sampleOf(first), FIELD)
    const gesture = drawingGesture({ state, tile: TILE, input }, stroke)
    for (const point of rest) {
      stroke.add(sampleOf(point))
      gesture.move()
    }
    gesture.lift()
    gesture.end?.()
  }
  const pointOf = (square) => Object.values(middleOf(board, square))
  const reached = explore(board)
  const way = reached.routeTo(reached.winningNode()).map((node) => pointOf(squareOf(node)))
  return { state, draw, way, fox: () => pointOf(state.position.square) }
}

const rowsOf = (name) => MAZES.find(({ friend }) => friend === name).rows

test.each(MAZES)('a finger that draws the way to the $friend wins in the fewest moves', ({ rows }) => {
  const { state, draw, way } = open(rows)
  draw(...way)
  expect([rules.outcome(state), state.position.moves]).toEqual(['won', state.board.shortest])
})

test('a finger that strays by a third of a square still wins every maze', () => {
  const stray = fc.integer({ min: -33, max: 33 }).map((hundredths) => hundredths / 100)
  const strays = fc.array(fc.tuple(stray, stray), { minLength: 30, maxLength: 30 })
  fc.assert(
    fc.property(fc.constantFrom(...MAZES), strays, ({ rows }, offsets) => {
      const { state, draw, way } = open(rows)
      draw(...way.map(([x, y], index) => [x + offsets[index][0], y + offsets[index][1]]))
      expect(rules.outcome(state)).toBe('won')
    }),
    { seed: 1, numRuns: 300 },
  )
})

test.each(['penguin', 'tortoise', 'bee', 'cat', 'lion'])('a straight line to the %s does not win', (friend) => {
  const { state, draw, way } = open(rowsOf(friend))
  draw(way[0], way.at(-1))
  expect(rules.outcome(state)).toBeUndefined()
})

test('a cut corner is walked round, and the drawing can go on after a lift', () => {
  const { draw, fox } = open(rowsOf('duckling'))
  draw([0.5, 0.5], [2.5, 0.5], [3.5, 1.5])
  expect(fox()).toEqual([3.5, 1.5])
  draw([3.5, 1.5], [3.5, 2.5])
  expect(fox()).toEqual([3.5, 2.5])
})

test('a finger that trembles between two squares does not shake the fox', () => {
  const { state, draw } = open(rowsOf('hedgehog'))
  draw([0.5, 1.5], [1.5, 1.5], [2.05, 1.5], [1.95, 1.5], [2.05, 1.5], [1.95, 1.5])
  expect(state.position.moves).toBe(1)
})

test('a tap walks along a straight path, and never round a corner', () => {
  const { draw, fox } = open(rowsOf('duckling'))
  draw([3.5, 2.5])
  expect(fox()).toEqual([0.5, 0.5])
  draw([3.5, 0.5])
  expect(fox()).toEqual([3.5, 0.5])
})

test('a swipe that begins far from the fox takes one step', () => {
  const { draw, fox } = open(rowsOf('hedgehog'))
  draw([2, 5], [4, 5])
  expect(fox()).toEqual([1.5, 1.5])
})
