// This is the one move that play and every search share. Each `direction` here is an index into `DIRECTIONS`.
import { isBridge, isFinish, isSolid, MARKS, type Layout } from './maze'
import { HUNTER_RANGE, hunterOf, isCaught, isSwitchedIn, keysOf, nodeOf, squareOf, withHunter } from './nodes'

export const DIRECTION_INDEXES = [0, 1, 2, 3] as const
const [UP, RIGHT, DOWN, LEFT] = DIRECTION_INDEXES
/** The hunter takes this many steps for each move of the fox. */
const HUNTER_STEPS = 2

export const oppositeOf = (direction: number): number => direction ^ 2

export const isRaised = (mark: string | undefined, isSwitched: boolean): boolean =>
  mark === MARKS.barriers[Number(isSwitched)]

const isGateAgainst = (mark: string, direction: number): boolean =>
  MARKS.gates.includes(mark) && mark !== MARKS.gates[direction]

/** Returns the adjacent square, or -1 if something is in the way. `node` says which doors and barriers are open. */
function nextSquare({ width, tiles }: Layout, square: number, node: number, direction: number): number {
  let next: number
  if (direction === UP) next = square - width
  else if (direction === DOWN) next = square + width
  else if (direction === RIGHT) next = square % width === width - 1 ? -1 : square + 1
  else next = square % width === 0 ? -1 : square - 1
  if (next < 0 || next >= tiles.length) return -1
  const mark = tiles[next]
  if (mark === ' ' && tiles[square] === ' ') return next
  if (isSolid(mark) || isRaised(mark, isSwitchedIn(node))) return -1
  if (isGateAgainst(mark!, direction) || isGateAgainst(tiles[square]!, direction)) return -1
  const door = MARKS.doors.indexOf(mark!)
  return door !== -1 && !(keysOf(node) & (1 << door)) ? -1 : next
}

/** Returns the next square on which the fox can stand. It goes straight over or under a bridge, and never stops there. */
function nextFooting(layout: Layout, square: number, node: number, direction: number, path?: number[]): number {
  const crossed = path?.length
  let next = square
  do {
    next = nextSquare(layout, next, node, direction)
    path?.push(next)
  } while (next !== -1 && isBridge(layout.tiles[next]))
  if (next === -1) path?.splice(crossed!)
  return next
}

/** Makes the fox's part of a move, and returns a node without the hunter. */
function moveFox(layout: Layout, node: number, direction: number, path?: number[]): number {
  const { tiles, twins } = layout
  let square = nextFooting(layout, squareOf(node), node, direction, path)
  if (square === -1) return -1
  if (tiles[square] === ' ') return nodeOf(square, keysOf(node), isSwitchedIn(node))
  while (tiles[square] === MARKS.ice) {
    const next = nextFooting(layout, square, node, direction, path)
    if (next === -1) break
    square = next
  }
  const key = MARKS.keys.indexOf(tiles[square]!)
  const isSwitched = isSwitchedIn(node) !== (tiles[square] === MARKS.switch)
  return nodeOf(twins[square] ?? square, key === -1 ? keysOf(node) : keysOf(node) | (1 << key), isSwitched)
}

/** The hunter is stopped by all that stops the fox, and keeps off ice, bridges, portals and the finish. */
function hunterStep(layout: Layout, hunter: number, node: number, direction: number): number {
  const next = nextSquare(layout, hunter, node, direction)
  if (next === -1) return -1
  const mark = layout.tiles[next]
  if (mark === ' ') return next
  return mark === MARKS.ice || isBridge(mark) || next in layout.twins || isFinish(layout, next) ? -1 : next
}

export const isInHunterRange = ({ width, den }: Layout, fox: number): boolean =>
  Math.abs((fox % width) - (den % width)) <= HUNTER_RANGE &&
  Math.abs(Math.floor(fox / width) - Math.floor(den / width)) <= HUNTER_RANGE

/** At each step the hunter goes across toward the fox if it can, or else up or down toward it, or else stays. */
function moveHunter(layout: Layout, from: number, node: number, path?: number[]): number {
  const { width, den } = layout
  const fox = squareOf(node)
  if (!isInHunterRange(layout, fox)) return den
  let hunter = from
  for (let step = 0; step < HUNTER_STEPS; step++) {
    const across = (fox % width) - (hunter % width)
    const down = Math.floor(fox / width) - Math.floor(hunter / width)
    let next = across === 0 ? -1 : hunterStep(layout, hunter, node, across > 0 ? RIGHT : LEFT)
    if (next === -1 && down !== 0) next = hunterStep(layout, hunter, node, down > 0 ? DOWN : UP)
    if (next === -1) break
    path?.push(next)
    hunter = next
  }
  return hunter
}

/**
 * Makes one move, which includes any bridge, slide and portal, and then the hunter's answer. Returns the node reached, or
 * -1 if the move is blocked. The squares that the fox enters are pushed onto `path`, and the hunter's onto `hunterPath`.
 */
export function move(layout: Layout, node: number, direction: number, path?: number[], hunterPath?: number[]): number {
  if (layout.den === -1) return moveFox(layout, node, direction, path)
  const next = isCaught(layout, node) ? -1 : moveFox(layout, node, direction, path)
  if (next === -1) return -1
  const hunter = hunterOf(layout, node)
  return withHunter(
    layout,
    next,
    isFinish(layout, squareOf(next)) ? hunter : moveHunter(layout, hunter, next, hunterPath),
  )
}

/** Returns the direction of the move that leads from one node to another, if there is one. */
export const directionBetween = (layout: Layout, from: number, to: number): number | undefined =>
  DIRECTION_INDEXES.find((direction) => move(layout, from, direction) === to)

/** Returns the directions in which the fox can move from a node. */
export const exitsOf = (layout: Layout, node: number): number[] =>
  DIRECTION_INDEXES.filter((direction) => move(layout, node, direction) !== -1)
