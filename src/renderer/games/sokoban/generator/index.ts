import { DIRECTIONS } from '#engine/rules/grid'
import { pick, seedRandom } from '#engine/rules/random'
import type { SolvedLevel } from '../levels/level'
import { sokoban, type Step } from '../rules'
import { floorMark, readBoard, trimRows } from '../rules/board'
import { writeMoves } from '../rules/lurd'
import { walkTo } from '../rules/routes'
import type { GeneratorParams } from './params'
import { reverseSearch, type StartPosition } from './reverse-search'
import { mirrored, newRoom, vary, xOf, yOf, type Frame, type Room } from './room'

/** Each room that is tried is charged this much work, since even a tiny search takes time to set up. */
const OVERHEAD = 400
/** The work is divided by these, for the part that is spent on new rooms and for the limit on one search. */
const [NEW_ROOMS_DIVISOR, SEARCH_DIVISOR] = [6, 12]

/** Returns where a square of the frame lies in the drawing, which has a margin for the outer wall. */
const indexOf = (frame: Frame, square: number): number =>
  (yOf(frame, square) + 1) * (frame.width + 2) + xOf(frame, square) + 1

/** Draws a room in XSB, with a wall around its floor. */
function drawRows({ frame, floor, goals }: Room, { boxes, keeper }: StartPosition): string[] {
  const width = frame.width + 2
  const floorIndexes = [...floor].map((square) => indexOf(frame, square))
  const marks = Array<string>(width * (2 * frame.half + 2)).fill(' ')
  for (const index of floorIndexes) for (const dy of [-width, 0, width]) marks.fill('#', index + dy - 1, index + dy + 2)
  for (const square of floor)
    marks[indexOf(frame, square)] = floorMark(goals.includes(square), boxes.includes(square), square === keeper)
  const rows = Array.from({ length: marks.length / width }, (_, y) => marks.slice(y * width, (y + 1) * width).join(''))
  // A hollow in a thick wall would show as a hole.
  return rows.map((row, y) =>
    row.replaceAll(' ', (_space, x: number) =>
      isEnclosed(rows, x, y) && !floorIndexes.includes(y * width + x) ? '#' : ' ',
    ),
  )
}

/** Returns a room as a level, with the shortest walks filled in between its solution's pushes. */
function toLevel(room: Room, start: StartPosition): SolvedLevel {
  const rows = drawRows(room, start)
  const board = readBoard(rows)
  const position = sokoban.start(board)
  const steps = start.pushes.flatMap((push): Step[] => {
    const behind = indexOf(room.frame, room.frame.next[push ^ 2]!)
    return [...walkTo(board, position, behind)!, DIRECTIONS[push & 3]!].map((direction) => {
      const step = sokoban.plan(board, position, direction)!
      sokoban.play(position, step)
      return step
    })
  })
  return { rows: trimRows(rows), solution: writeMoves(steps) }
}

function isEnclosed(rows: readonly string[], x: number, y: number): boolean {
  const column = rows.map((row) => row.charAt(x)).join('')
  return [rows[y]!.slice(0, x), rows[y]!.slice(x), column.slice(0, y), column.slice(y)].every((side) =>
    side.includes('#'),
  )
}

/** Tries rooms, then keeps varying the best. The same seed and parameters give the same level on any computer. */
export function generate(seed: string, params: GeneratorParams): SolvedLevel {
  const { boxes, area, maxPushes, work, isMirrored, onGoals } = params
  const random = seedRandom(`sokoban ${seed}`)
  const count = pick(random, boxes)
  let best: { room: Room; start: StartPosition } | undefined
  for (let spent = 0; spent < work || !best; spent += OVERHEAD) {
    const drawn: Room | undefined =
      best && spent > work / NEW_ROOMS_DIVISOR ? vary(random, best.room) : newRoom(random, count, area)
    const room: Room | undefined = drawn && isMirrored ? mirrored(drawn) : drawn
    const start = room && reverseSearch(room, { work: work / SEARCH_DIVISOR, pushes: maxPushes, onGoals })
    spent += start?.work ?? 0
    if (room && start && start.pushes.length > 2 * count && start.score >= (best?.start.score ?? 0))
      best = { room, start }
  }
  return toLevel(best.room, best.start)
}
