import * as v from 'valibot'
import { DIRECTIONS, type Direction } from '#engine/rules/grid'
import type { Puzzle, PuzzleState } from '#engine/rules/puzzle'
import { integerBetween } from '#engine/rules/setup'
import { isFinish, layoutOf, MARKS, type Layout } from './maze'
import { move } from './moves'
import { hunterOf, isSwitchedIn, keysOf, nodeAt, squareOf } from './nodes'
import { solution } from './search'

/** No maze, even one from a file, has more squares than this on a side. */
export const MAX_SIDE = 501
export const WORLDS = 8
/** A time attack's mazes take the looks of this many worlds in turn. */
export const TIME_ATTACK_WORLDS = 5

export interface MazeSetup {
  readonly rows: readonly string[]
  /** The world changes only how the maze is drawn. */
  readonly world?: number
  readonly dark?: boolean
}

export interface Maze extends Layout {
  readonly world: number
  readonly dark: boolean
  /** The maze cannot be won in fewer moves than this. */
  readonly shortest: number
  readonly gems: number
}

export interface Position {
  square: number
  /** Each key that is held sets one bit. */
  keys: number
  isSwitched: boolean
  /** This is the hunter's square, or -1 in a maze that has no hunter. */
  hunter: number
  /** The gems on these squares have been taken. */
  readonly gems: number[]
  moves: number
  /** Every square that has been entered is marked here. An undo forgets none of them. */
  readonly visited: Record<number, 1>
}

export interface Step {
  readonly direction: Direction
  readonly from: number
  /** The step enters these squares in order. After a portal, `to` is not the last of them. */
  readonly path: readonly number[]
  readonly to: number
  /** This is the bit of the key that the step picks up, or 0 if it picks up none. */
  readonly key: number
  readonly gem: boolean
  readonly switches: boolean
  /** The hunter answers by these squares. Its path is empty if it stays, or if it goes back to its den. */
  readonly hunter?: { readonly from: number; readonly path: readonly number[]; readonly to: number }
}

/** This is one fox in one maze, whether it plays alone or beside another. */
export type MazeState = PuzzleState<Maze, Position, Step>

export const mazePuzzle: Puzzle<MazeSetup, Maze, Position, Step> = {
  setup: v.object({
    rows: v.pipe(v.array(v.pipe(v.string(), v.maxLength(MAX_SIDE))), v.maxLength(MAX_SIDE)),
    world: v.optional(integerBetween(0, WORLDS - 1)),
    dark: v.optional(v.boolean()),
  }),
  /** Finds the shortest way, and throws if there is none. Other floor may be sealed off. */
  board({ rows, world = 0, dark = false }) {
    const layout = layoutOf(rows)
    const shortest = layout.start === -1 ? -1 : solution(layout).length - 1
    if (shortest === -1) throw new Error('A maze needs a way from a start to a finish')
    return { ...layout, world, dark, shortest, gems: layout.tiles.split(MARKS.gem).length - 1 }
  },
  start: ({ start, den }) => ({
    square: start,
    keys: 0,
    isSwitched: false,
    hunter: den,
    gems: [],
    moves: 0,
    visited: { [start]: 1 },
  }),
  plan(maze, position, direction) {
    const [path, hunterPath]: [number[], number[]] = [[], []]
    const node = move(maze, nodeAt(maze, position), DIRECTIONS.indexOf(direction), path, hunterPath)
    if (node === -1) return undefined
    const to = squareOf(node)
    return {
      direction,
      from: position.square,
      path,
      to,
      key: keysOf(node) & ~position.keys,
      gem: maze.tiles[to] === MARKS.gem && !position.gems.includes(to),
      switches: isSwitchedIn(node) !== position.isSwitched,
      ...(maze.den !== -1 && { hunter: { from: position.hunter, path: hunterPath, to: hunterOf(maze, node) } }),
    }
  },
  play(position, { path, to, key, gem, switches, hunter }) {
    Object.assign(position, { square: to, keys: position.keys | key, moves: position.moves + 1 })
    if (gem) position.gems.push(to)
    if (switches) position.isSwitched = !position.isSwitched
    if (hunter) position.hunter = hunter.to
    for (const square of [...path, to]) position.visited[square] = 1
  },
  takeBack(position, { from, key, gem, switches, hunter }) {
    Object.assign(position, { square: from, keys: position.keys & ~key, moves: position.moves - 1 })
    if (gem) position.gems.pop()
    if (switches) position.isSwitched = !position.isSwitched
    if (hunter) position.hunter = hunter.from
  },
  // A maze with no switch and no hunter keeps the digest that its stored replays have.
  digest: ({ square, keys, gems, moves, isSwitched, hunter }) => [
    square,
    keys,
    gems,
    moves,
    ...(isSwitched || hunter !== -1 ? [isSwitched, hunter] : []),
  ],
  isSolved: (maze, { square }) => isFinish(maze, square),
  values: ({ shortest, gems }, position) => ({
    moves: position.moves,
    shortest,
    ofPar: Math.floor((100 * shortest) / Math.max(1, position.moves)),
    ...(gems > 0 && { gems: position.gems.length, allGems: gems }),
  }),
}
