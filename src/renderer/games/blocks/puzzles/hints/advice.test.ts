import { expect, test } from 'vitest'
import { COURSES, PUZZLES } from '../courses'
import { placementsOf } from '../solution'
import { play, playOn, type PuzzleRun } from '../testing'
import { advise, isImpossible } from './advice'
import { pressesFor } from './presses'
import { positionsOf } from './undo-positions'

const adviceIn = ({ state }: PuzzleRun): ReturnType<typeof advise> =>
  advise(positionsOf(state), placementsOf(state.puzzle))
const isDeadEnd = ({ state }: PuzzleRun): boolean => isImpossible(positionsOf(state)[0]!, placementsOf(state.puzzle))

/** Does what each hint says until the puzzle is won, and returns how many undos that took. */
function followHints(run: PuzzleRun): number {
  let undone = 0
  while (!run.outcome) {
    const { undos, decision } = adviceIn(run)!
    for (let times = 0; times < undos; times++, undone++) run.input(run.time, 'undo')
    if (decision.useHold) run.input(run.time, 'hold')
    const { well, piece, kick } = run.state
    playOn(run, [[`${piece.type}:`, ...pressesFor(well, piece, kick, decision)!].join(' ')])
  }
  return undone
}

test.each(PUZZLES)('hints alone solve $id', ({ setup }) => {
  expect(followHints(play(setup))).toBe(0)
})

test('a hint goes on from a good move that is not the stored one', () => {
  const run = play(COURSES.singles['third-corner'], ['O: right'])
  expect([isDeadEnd(run), followHints(run)]).toEqual([false, 0])
})

test('a hint finds another perfect clear than the stored one', () => {
  const run = play(COURSES.perfectClears['two-lines'], ['J: right'])
  expect([isDeadEnd(run), followHints(run)]).toEqual([false, 0])
})

test('a hint counts the undos that lead back from a dead end, with one for a lowered piece', () => {
  const { bedrock } = COURSES.digging
  const run = play(bedrock, [bedrock.solution[0]!, 'Z: left', 'L:'])
  run.input(run.time, '+soft')
  run.input(run.time + 100, '-soft')
  expect([isDeadEnd(run), followHints(run)]).toEqual([true, 3])
})

test('a hint leads back from a wrong hold, and from the last piece', () => {
  const held = play(COURSES.combos['all-the-way'])
  held.input(0, 'hold')
  expect(followHints(held)).toBe(1)
  expect(followHints(play(COURSES.doubles['two-jobs'], ['Z:', 'T:']))).toBe(2)
})

test('a search that gives up does not call the goal impossible', () => {
  expect(isDeadEnd(play(COURSES.openers['dt-cannon'], ['O:']))).toBe(false)
})
