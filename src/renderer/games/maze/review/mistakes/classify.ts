import { doorFor, MARKS, withoutHunter } from '../../rules/maze'
import { oppositeOf } from '../../rules/moves'
import { isCaught, isSwitchedIn, keysOf, nodeOf, squareOf } from '../../rules/nodes'
import type { Maze } from '../../rules/puzzle'
import { explore } from '../../rules/search'
import type { DetourDetail, MistakeKind } from '../detail'
import type { Move } from '../trace'
import type { Detour } from './detours'
import { wayFrom, type Link } from './guide'
import type { Searches } from './searches'

/** The better way is followed for this many moves, to see what it needs. */
const LOOK_AHEAD_MOVES = 2000

type Diagnosis = Pick<DetourDetail, 'met' | 'aim'> & { readonly kind: MistakeKind }

const turnsBack = ({ parent, direction, to }: Move): boolean =>
  parent !== undefined && direction === oppositeOf(parent.direction) && to === parent.from

/** Returns whether the fox had left the same square in the same direction before. */
function wasTriedBefore(first: Move): boolean {
  for (let each = first.parent; each; each = each.parent)
    if (each.step.from === first.step.from && each.direction === first.direction) return true
  return false
}

/** Returns whether a move was one for later: the better way makes it after a key, on the way to that key's door. */
function isTooEarly(maze: Maze, first: Move, fromKey: readonly Link[]): boolean {
  const marks = fromKey.map(({ to }) => maze.tiles[squareOf(to)]!)
  const door = marks[0] === undefined ? -1 : marks.indexOf(doorFor(marks[0]))
  return fromKey.slice(1, door + 1).some(({ to }) => squareOf(to) === first.step.to)
}

function whatWasMet({ branch: { trace }, moves }: Detour, searches: Searches): Diagnosis['met'] {
  const { maze, knowledge } = trace
  if (searches.isDeadEnd(trace, moves[0]!)) {
    if (wasTriedBefore(moves[0]!)) return 'same-dead-end'
    return knowledge.isPartial ? 'known-dead-end' : 'dead-end'
  }
  if (maze.dark) return 'nothing-new'
  if (moves.some(({ step }) => step.path.at(-1) !== step.to)) return 'portal'
  return moves.some(({ step }) => MARKS.gates.includes(maze.tiles[step.to]!)) ? 'gate' : undefined
}

/** Returns whether a node that is lost could be won if the maze had no hunter. */
const isLostToHunter = (maze: Maze, node: number): boolean =>
  maze.den !== -1 &&
  explore(withoutHunter(maze), nodeOf(squareOf(node), keysOf(node), isSwitchedIn(node))).winningNode() !== undefined

/** Names the kind of mistake that a detour was, with what it met and where the better way led. */
export function classify(detour: Detour, searches: Searches): Diagnosis {
  const { branch, guide, moves, shape } = detour
  const { maze } = branch.trace
  const first = moves[0]!
  if (shape === 'key-left') return { kind: 'late-key', aim: 'key', met: 'darkness' }
  const way = wayFrom(maze, guide, first.from, LOOK_AHEAD_MOVES)
  const keyAt = way.findIndex(({ to }) => keysOf(to) !== keysOf(first.from))
  const switchAt = way.findIndex(({ to }) => isSwitchedIn(to) !== isSwitchedIn(first.from))
  let aim: Diagnosis['aim'] = keyAt === -1 ? guide.aim : 'key'
  if (switchAt !== -1 && (keyAt === -1 || switchAt < keyAt)) aim = 'switch'
  if (shape === 'trap' && isCaught(maze, first.to)) return { kind: 'hunted', aim, met: 'hunter' }
  if (shape === 'trap') return { kind: isLostToHunter(maze, first.to) ? 'hunted' : 'trap', aim }

  const isOnIce = maze.tiles[first.step.path[0]!] === MARKS.ice
  if (turnsBack(first) && !isOnIce && shape !== 'long-way') return { kind: 'turned-back', aim }
  if (aim === 'key' && keyAt !== -1 && isTooEarly(maze, first, way.slice(keyAt)))
    return { kind: 'late-key', aim, met: 'door' }
  const spareKeys = keysOf(moves.at(-1)!.to) & ~keysOf(way.at(-1)?.to ?? first.from)
  if (spareKeys !== 0 && guide.aim === 'lantern' && shape === 'long-way') return { kind: 'spare-key', aim }
  const pressed = moves.find(({ step }) => step.switches)?.step.to
  if (pressed !== undefined && pressed !== squareOf(way[switchAt]?.to ?? first.from))
    return { kind: 'wrong-switch', aim }
  if (isOnIce) return { kind: 'wrong-slide', aim }
  if (shape === 'long-way') return { kind: 'missed-shortcut', aim }
  const met = whatWasMet(detour, searches)
  return { kind: met === 'known-dead-end' || met === 'same-dead-end' ? 'seen-dead-end' : 'wrong-turn', aim, met }
}
