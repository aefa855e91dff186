import { between, chance, pick, type Random } from '#engine/rules/random'

/**
 * A frame is the grid that a room is drawn in. It has at most 64 squares, so that a set of them fits in two 32-bit
 * words. Square `n` is bit `n % 32` of its word.
 */
export interface Frame {
  readonly width: number
  /** Each of the two words holds this many rows. */
  readonly half: number
  readonly squares: readonly number[]
  /** A square's neighbour is at `4 * square + direction`, and is -1 off the frame. */
  readonly next: Int8Array
}

export const xOf = ({ width }: Frame, square: number): number => (square & 31) % width
export const yOf = ({ width, half }: Frame, square: number): number =>
  Math.floor((square & 31) / width) + (square >> 5) * half

function frameOf(width: number, height: number): Frame {
  const half = Math.ceil(height / 2)
  function at(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= width || y >= height) return -1
    return y < half ? y * width + x : 32 + (y - half) * width + x
  }
  const [squares, next] = [[] as number[], new Int8Array(256).fill(-1)]
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      squares.push(at(x, y))
      next.set([at(x, y - 1), at(x + 1, y), at(x, y + 1), at(x - 1, y)], 4 * at(x, y))
    }
  }
  return { width, half, squares, next }
}

const FRAMES = [frameOf(10, 6), frameOf(9, 6), frameOf(8, 7), frameOf(8, 6)]

export interface Room {
  readonly frame: Frame
  readonly floor: ReadonlySet<number>
  readonly goals: readonly number[]
}

const around = ({ next }: Frame, square: number): number[] =>
  [...next.subarray(4 * square, 4 * square + 4)].filter((other) => other !== -1)

/** Keeps only the floor that joins the first goal, without dead ends. Returns undefined if that loses a goal. */
function pruneFloor({ frame, floor, goals }: Room): Room | undefined {
  const kept = new Set(goals.slice(0, 1))
  for (const square of kept) for (const other of around(frame, square)) if (floor.has(other)) kept.add(other)
  const isDeadEnd = (square: number): boolean =>
    !goals.includes(square) && around(frame, square).filter((other) => kept.has(other)).length < 2
  for (let deadEnd; (deadEnd = [...kept].find(isDeadEnd)) !== undefined;) kept.delete(deadEnd)
  return goals.every((goal) => kept.has(goal)) ? { frame, floor: kept, goals } : undefined
}

/** Makes a room of overlapping chambers and passages, with goals that are either gathered or scattered. */
export function newRoom(random: Random, boxes: number, area: number): Room | undefined {
  const frame = pick(random, FRAMES)
  const floor = new Set<number>()
  while (floor.size < area) {
    const [corner, width, height] = [pick(random, frame.squares), between(random, 1, 4), between(random, 1, 3)]
    const within = (at: number, from: number, length: number): boolean =>
      at >= from - (length >> 1) && at < from - (length >> 1) + length
    for (const square of frame.squares)
      if (
        within(xOf(frame, square), xOf(frame, corner), width) &&
        within(yOf(frame, square), yOf(frame, corner), height)
      )
        floor.add(square)
  }
  const [goals, gathered] = [new Set([pick(random, [...floor])]), chance(random, 65)]
  while (goals.size < boxes) {
    const beside = [...goals]
      .flatMap((goal) => around(frame, goal))
      .filter((square) => floor.has(square) && !goals.has(square))
    goals.add(pick(random, gathered && beside.length > 0 ? beside : [...floor]))
  }
  const room = pruneFloor({ frame, floor, goals: [...goals] })
  return room && room.floor.size > area * 0.7 ? room : undefined
}

/** Returns the same room with a wall or two put in or taken out, or with a goal moved. */
export function vary(random: Random, { frame, floor: before, goals }: Room): Room | undefined {
  const floor = new Set(before)
  if (chance(random, 20)) {
    const moved = between(random, 0, goals.length - 1)
    const square = pick(random, around(frame, pick(random, goals)))
    return goals.includes(square)
      ? undefined
      : pruneFloor({ frame, floor: floor.add(square), goals: goals.with(moved, square) })
  }
  const first = pick(random, around(frame, pick(random, [...floor])))
  for (const square of chance(random, 45) ? [first, pick(random, around(frame, first))] : [first])
    if (goals.includes(square) || !floor.delete(square)) floor.add(square)
  const room = pruneFloor({ frame, floor, goals })
  return room && (room.floor.size !== before.size || [...room.floor].some((square) => !before.has(square)))
    ? room
    : undefined
}

/** Returns a room's left half joined to its reflection, if that has as many goals. */
export function mirrored({ frame, floor, goals }: Room): Room | undefined {
  const reflect = (square: number): number => square + frame.width - 1 - 2 * xOf(frame, square)
  const doubled = (squares: Iterable<number>): Set<number> =>
    new Set([...squares].filter((square) => square <= reflect(square)).flatMap((square) => [square, reflect(square)]))
  const pairs = [...doubled(goals)]
  return pairs.length === goals.length ? pruneFloor({ frame, floor: doubled(floor), goals: pairs }) : undefined
}
