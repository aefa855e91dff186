import { seedRandom } from '#engine/rules/random'
import type { Board, StartPosition } from './board'
import { handlingOf } from './handling'
import { nextPieceType, SILENT_HOOKS, spawn } from './moves'
import type { RuleSet } from './rule-set'
import { atSpawn, wellOf } from './well'

/** The first piece counts as coming this long after a lock, so that no guard refuses its drop. */
const LONG_AGO_MS = 1000

const EMPTY_POSITION: StartPosition = { rows: [], queue: [], hold: null }

/** A position must have a piece in its queue, unless the rule set has a randomiser. */
export function newBoard(seed: string, ruleSet: RuleSet, { rows, queue, hold }: StartPosition = EMPTY_POSITION): Board {
  const dealer = { ruleSet, random: seedRandom(seed), queue: [...queue], recent: [] }
  const type = nextPieceType(dealer)!
  const board: Board = {
    ...dealer,
    well: wellOf(rows),
    hold,
    score: 0,
    lines: 0,
    level: ruleSet.gravity.startLevel,
    placed: 0,
    attack: 0,
    clears: {},
    streak: 0,
    streakLines: 0,
    difficult: false,
    counters: {},
    handling: handlingOf([]),
    time: 0,
    piece: atSpawn(type),
    wait: null,
    counts: { frame: 0, charge: 0, fall: 0, soft: 0, rest: 0 },
    holdUsed: false,
    lockedAt: -LONG_AGO_MS,
    fellAt: 0,
    softDropping: false,
    softSteps: 0,
    sides: [],
    shiftAt: 0,
    bufferedActions: [],
    lockAt: null,
    resetsLeft: 0,
    lowestRow: 0,
    kick: null,
    piecePresses: 0,
    incoming: [],
    over: false,
  }
  spawn(board, type, SILENT_HOOKS)
  return board
}
