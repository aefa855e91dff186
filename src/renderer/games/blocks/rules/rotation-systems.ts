import { cellsOf, moved, type Piece, type PieceType, type Rotation } from './pieces'
import { turned, type Turn, type Turned } from './rotation'
import { atSpawn, fits, HIDDEN_ROWS, isSolid, type Well } from './well'

export type RotationSystemName = 'srs' | 'arcade' | 'retro'

interface RotationSystem {
  /** If this is true, a piece enters above the well and falls one row at once. */
  readonly fallsOnEntry: boolean
  readonly hasHalfTurn: boolean
  /** Returns a piece as it enters. */
  spawn(type: PieceType): Piece
  /** Returns nothing if the piece cannot turn that way. */
  turn(well: Well, piece: Piece, turn: Turn): Turned | undefined
}

/**
 * The older systems use the same shapes as the Super Rotation System. Each lists the rotations that a piece goes through
 * clockwise from its entry, with the rows by which that shape sits lower in its box.
 */
type Cycles = Readonly<Record<PieceType, readonly (readonly [rotation: Rotation, lowered: number])[]>>

// oxfmt-ignore
const ARCADE_CYCLES: Cycles = {
  I: [[0, 0], [1, 0]],
  O: [[0, 0]],
  S: [[2, 0], [3, 0]],
  Z: [[2, 0], [1, 0]],
  T: [[2, 0], [3, 0], [0, 1], [1, 0]],
  J: [[2, 0], [3, 0], [0, 1], [1, 0]],
  L: [[2, 0], [3, 0], [0, 1], [1, 0]],
}

// oxfmt-ignore
const RETRO_CYCLES: Cycles = {
  I: [[2, 0], [1, 0]],
  O: [[0, 0]],
  S: [[2, 0], [1, 0]],
  Z: [[2, 0], [1, 0]],
  T: [[2, 0], [3, 0], [0, 0], [1, 0]],
  J: [[2, 0], [3, 0], [0, 0], [1, 0]],
  L: [[2, 0], [3, 0], [0, 0], [1, 0]],
}

/** Returns a piece in the well's top rows. One that is three cells wide has its left edge in `column`. */
function spawnInWell(cycles: Cycles, type: PieceType, column: number): Piece {
  const x = type === 'I' || type === 'O' ? atSpawn(type).x : column
  const piece = { type, rotation: cycles[type][0]![0], x, y: 0 }
  return moved(piece, 0, HIDDEN_ROWS - Math.min(...cellsOf(piece).map(({ y }) => y)))
}

function nextInCycle(cycles: Cycles, piece: Piece, turn: 1 | -1): Piece {
  const cycle = cycles[piece.type]
  const index = cycle.findIndex(([rotation]) => rotation === piece.rotation)
  const [rotation, lowered] = cycle.at((index + turn) % cycle.length)!
  return { ...piece, rotation, y: piece.y + lowered - cycle[index]![1] }
}

/** A flat J, L or T may not kick if the first cell in its way, in reading order, is in its centre column. */
function isBlockedInCentre(well: Well, before: Piece, after: Piece): boolean {
  if (!'JLT'.includes(before.type) || before.rotation % 2 === 1) return false
  const [first] = cellsOf(after)
    .filter(({ x, y }) => isSolid(well, x, y))
    .sort((a, b) => a.y - b.y || a.x - b.x)
  return first?.x === after.x + 1
}

const ARCADE_KICKS = [0, 1, -1]

const arcade: RotationSystem = {
  fallsOnEntry: false,
  hasHalfTurn: false,
  spawn: (type) => spawnInWell(ARCADE_CYCLES, type, 3),
  turn(well, piece, turn) {
    if (turn === 2) return undefined
    const next = nextInCycle(ARCADE_CYCLES, piece, turn)
    const kicks = piece.type === 'I' || isBlockedInCentre(well, piece, next) ? [0] : ARCADE_KICKS
    const kick = kicks.findIndex((columns) => fits(well, moved(next, columns, 0)))
    return kick === -1 ? undefined : { piece: moved(next, kicks[kick]!, 0), kick }
  },
}

const retro: RotationSystem = {
  fallsOnEntry: false,
  hasHalfTurn: false,
  spawn: (type) => spawnInWell(RETRO_CYCLES, type, 4),
  turn(well, piece, turn) {
    if (turn === 2) return undefined
    const next = nextInCycle(RETRO_CYCLES, piece, turn)
    return fits(well, next) ? { piece: next, kick: 0 } : undefined
  },
}

export const ROTATION_SYSTEMS: Readonly<Record<RotationSystemName, RotationSystem>> = {
  srs: { fallsOnEntry: true, hasHalfTurn: true, spawn: atSpawn, turn: turned },
  arcade,
  retro,
}
