// These functions play the finder's placements through the rules, by the inputs that a player has.
import * as v from 'valibot'
import type { Run } from '#engine/session/run'
import {
  findPerfectClear,
  type PerfectClearQuestion,
  type Placement,
} from '../../src/renderer/games/blocks/perfect-clear/finder'
import type { Board } from '../../src/renderer/games/blocks/rules/board'
import { findPath, type Move } from '../../src/renderer/games/blocks/rules/paths'
import { questionOf } from '../../src/renderer/games/blocks/rules/perfect-clear'
import { cellsOf, ROTATIONS, shapeOf, type Piece, type PieceType } from '../../src/renderer/games/blocks/rules/pieces'
import { modernAt, type RuleSet } from '../../src/renderer/games/blocks/rules/rule-set'
import { newState, soloRules } from '../../src/renderer/games/blocks/rules/solo'
import type { GameEvent, State } from '../../src/renderer/games/blocks/rules/state'
import { isEmpty, ROWS, wellOf } from '../../src/renderer/games/blocks/rules/well'
import type { PerfectClearCase, PrintedAnswer, PrintedPlacement } from '../tool/perfect-clear'

type Send = (action: string) => void

const DROP_MOVES: readonly Move[] = ['cw', 'ccw', 'left', 'right']

/** Plays one placement on a board without gravity. It throws if the piece cannot get there. */
export function playPlacement(
  board: Readonly<Board>,
  { useHold, target }: Pick<Placement, 'useHold' | 'target'>,
  send: Send,
  halfTurns = false,
): void {
  if (useHold) send('hold')
  const allMoves: Move[] = [...DROP_MOVES, 'down', ...(halfTurns ? (['half'] as const) : [])]
  const pathBy = (moves: readonly Move[]): Move[] | undefined => findPath(board.well, board, target, moves)
  const path = board.piece.type === target.type && (pathBy(DROP_MOVES) ?? pathBy(allMoves))
  if (!path)
    throw new Error(`The falling ${board.piece.type} cannot be a ${target.type} at ${JSON.stringify(cellsOf(target))}`)
  for (const move of path) {
    const held = move === 'down' ? 'soft' : move === 'left' || move === 'right' ? move : undefined
    for (const action of held ? [`+${held}`, `-${held}`] : [move]) send(action)
  }
  send('drop')
}

const rules = soloRules({ setup: v.unknown(), start: (_setup, seed) => newState({ ruleSet: modernAt(0) }, seed) })

/** Returns whether the placements empty the question's well when they are played through the rules. */
export function emptiesWell(
  question: PerfectClearQuestion,
  placements: readonly Pick<Placement, 'useHold' | 'target'>[],
): boolean {
  const still = modernAt(0)
  const ruleSet: RuleSet = {
    ...still,
    randomiser: question.queueEnds ? 'none' : 'bag',
    aids: { ...still.aids, hold: !question.lacksHold },
  }
  const state = newState({ ruleSet, position: { rows: question.well, queue: question.types, hold: question.hold } }, '')
  state.holdUsed = question.holdUsed
  function send(action: string): void {
    if (!rules.apply(state, { player: 1, action, args: [] }, () => {})) throw new Error(`The rules refused “${action}”`)
  }
  for (const placement of placements) playPlacement(state, placement, send, question.halfTurns)
  return isEmpty(state.well)
}

/** Returns the piece that fills a printed placement's cells. */
function targetOf({ piece: type, cells }: PrintedPlacement, height: number): Piece {
  const wanted = cells.map(([x, row]) => ({ x, y: row + ROWS - height }))
  const candidates = ROTATIONS.flatMap((rotation) =>
    shapeOf(type, rotation).map(({ x, y }) => ({ type, rotation, x: wanted[0]!.x - x, y: wanted[0]!.y - y })),
  )
  const target = candidates.find((piece) =>
    cellsOf(piece).every((cell) => wanted.some(({ x, y }) => x === cell.x && y === cell.y)),
  )
  if (!target) throw new Error(`${JSON.stringify(cells)} is no ${type}`)
  return target
}

/** Returns whether what `tool perfect-clear` printed for a case empties its board. */
export const clearsBoard = ({ board, queue }: PerfectClearCase, { placements }: PrintedAnswer): boolean =>
  emptiesWell(
    { well: wellOf(board), types: queue.split('') as PieceType[], hold: null, holdUsed: false },
    placements.map((placement) => ({ useHold: placement.hold, target: targetOf(placement, board.length) })),
  )

/** Plays the rest of the present problem of the perfect-clear mode. */
export function solveProblem(state: Readonly<State>, send: Send): void {
  const answer = findPerfectClear(questionOf(state))
  if (answer.result !== 'found') throw new Error('The problem has no solution')
  for (const placement of answer.placements) playPlacement(state, placement, send)
}

/** Drives the mode's fixture through solutions, a failure, undo, another try and a skip. */
export function practisePerfectClears(anyRun: Run): void {
  const run = anyRun as Run<State, GameEvent>
  const send: Send = (action) => run.input(run.time + 20, action)
  for (let count = 0; count < 3; count++) solveProblem(run.state, send)
  for (const action of ['drop', 'drop', 'drop', 'undo', 'restartProblem']) send(action)
  solveProblem(run.state, send)
  send('skip')
  for (let count = 0; count < 4; count++) solveProblem(run.state, send)
  send('finish')
}
