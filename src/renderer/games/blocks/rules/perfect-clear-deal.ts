import { between, seedRandom, shuffled, type Random } from '#engine/rules/random'
import { findPerfectClear } from '../perfect-clear/finder'
import type { StartPosition } from './board'
import { PIECE_TYPES, ROTATIONS, shapeOf, type Piece, type PieceType, type Rotation } from './pieces'
import { COLUMNS, placePiece, ROWS, wellOf, type Well } from './well'

const PROBLEM_ROWS = 4
/** It takes this many pieces to fill a problem's rows. */
const PROBLEM_PIECES = 10
/** A placement's unevenness is misjudged by up to this much, so that the same pieces make many different stacks. */
const MISJUDGEMENT = 3
/** An upright I at the left wall has its box this far out. */
const LEFTMOST_BOX = -2

/** A stack has no holes, so the heights of its columns describe it. */
interface Stack {
  readonly well: Well
  readonly heights: readonly number[]
}

interface Drop {
  readonly piece: Piece
  readonly heights: readonly number[]
}

/** Returns a piece dropped with its box in column `x`, unless it leaves a hole, sticks out of the rows or fills one. */
function cleanDrop(before: readonly number[], type: PieceType, rotation: Rotation, x: number): Drop | undefined {
  const shape = shapeOf(type, rotation)
  let y = ROWS
  for (const cell of shape) y = Math.min(y, ROWS - 1 - (before[x + cell.x] ?? ROWS) - cell.y)
  if (shape.some((cell) => y + cell.y < ROWS - PROBLEM_ROWS)) return undefined
  const heights = [...before]
  for (const cell of shape) heights[x + cell.x]!++
  const leavesHole = shape.some((cell) => ROWS - y - cell.y > heights[x + cell.x]!)
  return leavesHole || !heights.includes(0) ? undefined : { piece: { type, rotation, x, y }, heights }
}

function cleanDrops(heights: readonly number[], types: readonly PieceType[]): Drop[] {
  const drops: Drop[] = []
  for (const type of types) {
    for (const rotation of ROTATIONS) {
      for (let x = LEFTMOST_BOX; x < COLUMNS; x++) {
        const drop = cleanDrop(heights, type, rotation, x)
        if (drop) drops.push(drop)
      }
    }
  }
  return drops
}

/** The walls count as full columns, since players build against them and keep the rest of the rows in one piece. */
function unevenness(heights: readonly number[]): number {
  const walled = [PROBLEM_ROWS, ...heights, PROBLEM_ROWS]
  return walled.slice(1).reduce((sum, height, index) => sum + Math.abs(height - walled[index]!), 0)
}

/** Plays one of the first two pieces, as hold allows, and takes it out of the list. Returns nothing if neither fits. */
function stackOne(random: Random, { well, heights }: Stack, pieces: PieceType[]): Stack | undefined {
  const drops = cleanDrops(heights, pieces.slice(0, 2))
  const costs = drops.map((drop) => unevenness(drop.heights) + between(random, 0, MISJUDGEMENT))
  const cheapest = Math.min(...costs)
  const best = drops.filter((_drop, index) => costs[index] === cheapest)
  if (best.length === 0) return undefined
  const drop = best[between(random, 0, best.length - 1)]!
  pieces.splice(pieces.indexOf(drop.piece.type), 1)
  return { well: placePiece(well, drop.piece).well, heights: drop.heights }
}

function tryDeal(random: Random, intoBag: number, toPlace: number): StartPosition | undefined {
  const bags = [PIECE_TYPES, PIECE_TYPES, PIECE_TYPES].flatMap((bag) => shuffled(random, bag))
  const pieces = bags.slice(intoBag, intoBag + PROBLEM_PIECES + 1)
  let stack: Stack | undefined = { well: wellOf(), heights: Array<number>(COLUMNS).fill(0) }
  while (stack && pieces.length > toPlace + 1) stack = stackOne(random, stack, pieces)
  if (!stack) return undefined
  // With a piece in the hold, the usual previews show all seven pieces of a six-piece problem.
  const hold = toPlace < PROBLEM_PIECES ? pieces.shift()! : null
  const answer = findPerfectClear({ well: stack.well, types: pieces, hold, holdUsed: false, budget: Infinity })
  // The lowest clear is found first, so this also rules out a short cut of two rows.
  if (answer.result !== 'found' || answer.height !== PROBLEM_ROWS) return undefined
  return { rows: stack.well.slice(-PROBLEM_ROWS), queue: pieces, hold }
}

/**
 * Returns a run's problem of this number, counting from 0. It has one piece to spare, and can be solved by quarter turns.
 * The finder is asked only whether there is a solution, so the problems stay the same however it searches.
 */
export function dealProblem(seed: string, number: number, toPlace: number): StartPosition {
  const random = seedRandom(`problem ${number} ${seed}`)
  // Each problem begins as far into a bag as it would in a game of nothing but perfect clears.
  const intoBag = (number * PROBLEM_PIECES) % PIECE_TYPES.length
  for (;;) {
    const position = tryDeal(random, intoBag, toPlace)
    if (position) return position
  }
}
