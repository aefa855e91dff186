// This is a model of a beginner, and shares no code with the computer's judgement. It looks at the falling piece alone,
// never holds, tucks or spins, keeps the stack low and flat with few gaps, and sometimes misses by a column.
import { range } from '#engine/rules/numbers'
import { between, chance, seedRandom } from '#engine/rules/random'
import { cellsOf, moved, PIECE_CELLS, ROTATIONS, type Piece } from '../rules/pieces'
import { atSpawn, COLUMNS, fits, isSolid, landed, placePiece, ROWS, type Well } from '../rules/well'
import type { Decision, VisibleBoard } from './decision'

const MISDROP_PERCENT = 5
/** Each flaw is as bad as putting the piece this many rows higher. A placement is misjudged by up to a row. */
const GAP_ROWS = 5
const STEP_ROWS = 0.5

function gapsUnder(well: Well, piece: Piece): number {
  const cells = cellsOf(piece)
  const isOwn = (x: number, y: number): boolean => cells.some((cell) => cell.x === x && cell.y === y)
  return cells.filter(({ x, y }) => !isSolid(well, x, y + 1) && !isOwn(x, y + 1)).length
}

function roughnessOf(well: Well): number {
  const tops = range(0, COLUMNS - 1).map((x) => range(0, ROWS).find((y) => isSolid(well, x, y))!)
  return tops.slice(1).reduce((sum, top, x) => sum + Math.abs(top - tops[x]!), 0)
}

function valueOf(well: Well, target: Piece): number {
  const depth = cellsOf(target).reduce((sum, { y }) => sum + y, 0) / PIECE_CELLS
  return depth - GAP_ROWS * gapsUnder(well, target) - STEP_ROWS * roughnessOf(placePiece(well, target).well)
}

export function decideAsBeginner({ well, types }: VisibleBoard): Decision | undefined {
  const random = seedRandom(well.join() + types.join())
  const choices = ROTATIONS.flatMap((rotation) =>
    range(-2, COLUMNS).map((x) => ({ ...atSpawn(types[0]!), rotation, x })),
  )
    .filter((piece) => fits(well, piece))
    .map((piece) => ({ piece, value: valueOf(well, landed(well, piece)) + between(random, 0, 100) / 100 }))
  const chosen = choices.sort((a, b) => b.value - a.value)[0]?.piece
  if (!chosen) return undefined
  const missed = moved(chosen, chance(random, 50) ? 1 : -1, 0)
  const dropped = chance(random, MISDROP_PERCENT) && fits(well, missed) ? missed : chosen
  return { useHold: false, target: landed(well, dropped), spin: 'none' }
}
