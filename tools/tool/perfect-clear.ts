import * as v from 'valibot'
import {
  findPerfectClear,
  MAX_HEIGHT,
  type PerfectClearAnswer,
  type Placement,
} from '../../src/renderer/games/blocks/perfect-clear/finder'
import { cellsOf, type PieceType } from '../../src/renderer/games/blocks/rules/pieces'
import { EMPTY, ROWS, wellOf } from '../../src/renderer/games/blocks/rules/well'
import { readJsonList } from './input'

/** This is about a minute's work. Only questions of five or six rows have been seen to need it. */
const BUDGET = 500_000_000

const CaseSchema = v.object({
  id: v.union([v.string(), v.number()]),
  board: v.pipe(
    v.array(
      v.pipe(
        v.string(),
        v.regex(/^[.#]{10}$/, ({ received }) => `a row is ten of “.” and “#”, not ${received}`),
      ),
    ),
    v.minLength(1, 'a board needs a row'),
    v.maxLength(MAX_HEIGHT, `a board has at most ${MAX_HEIGHT} rows`),
  ),
  queue: v.pipe(
    v.string(),
    v.toUpperCase(),
    v.regex(/^[IOTSZJL]*$/, ({ received }) => `a queue is made of I, O, T, S, Z, J and L, not ${received}`),
  ),
})

export type PerfectClearCase = v.InferOutput<typeof CaseSchema>

export interface PrintedPlacement {
  readonly piece: PieceType
  /** This says whether hold is pressed first, to bring the piece into play. */
  readonly hold: boolean
  /** A cell is `[column, row]`, with row 0 at the top of the case's board. Earlier clears have moved the stack down. */
  readonly cells: readonly (readonly [number, number])[]
}

export interface PrintedAnswer {
  readonly id: string | number
  /** This is null if the search gave up. */
  readonly possible: boolean | null
  readonly placements: readonly PrintedPlacement[]
}

/** Rows that are full from the start are cleared before the first piece. */
export function answerCase({ board, queue }: Omit<PerfectClearCase, 'id'>): PerfectClearAnswer {
  const rows = board.filter((row) => row.includes(EMPTY))
  if (rows.length === 0) return { result: 'found', height: 0, placements: [] }
  const types = queue.split('') as PieceType[]
  return findPerfectClear({
    well: wellOf(rows),
    types,
    hold: null,
    holdUsed: false,
    height: rows.length,
    budget: BUDGET,
  })
}

function describe({ useHold, target }: Placement, height: number): PrintedPlacement {
  const cells = cellsOf(target).map(({ x, y }) => [x, y - (ROWS - height)] as const)
  return { piece: target.type, hold: useHold, cells: cells.sort((a, b) => a[0] - b[0] || a[1] - b[1]) }
}

export const readCases = (file: string): PerfectClearCase[] => readJsonList(file, CaseSchema, 'perfect-clear questions')

export function* perfectClear(file: string): Generator<string> {
  for (const each of readCases(file)) {
    const answer = answerCase(each)
    if (answer.result === 'gave-up') console.error(`Case ${each.id}: the search gave up, so “possible” is null.`)
    yield JSON.stringify({
      id: each.id,
      possible: answer.result === 'gave-up' ? null : answer.result === 'found',
      placements: answer.result === 'found' ? answer.placements.map((step) => describe(step, each.board.length)) : [],
    } satisfies PrintedAnswer)
  }
}
