import { Floor } from './floor'
import { Hauler } from './hauler'
import type { Maze, Position } from './maze'

/** The stance of each push in a line of positions that are one haul apart. */
export function pushesAlong(maze: Maze, line: readonly Position[]): number[] {
  const [floor, after, hauler] = [new Floor(maze), new Floor(maze), new Hauler(maze)]
  return line.slice(1).flatMap((position, index) => {
    floor.set(line[index]!)
    after.set(position)
    const from = floor.boxes.find((square) => !after.blocked[square])!
    const to = after.boxes.find((square) => !floor.blocked[square])!
    hauler.haul(floor, from, 'push')
    const { stances, previous } = hauler
    const region = after.regions[position.keeper]
    const pushes: number[] = []
    let found = stances.findIndex((stance) => stance >> 2 === to && after.regions[maze.next[stance]!] === region)
    for (; found > 0; found = previous[found]!) pushes.push(4 * maze.next[stances[found]!]! + (stances[found]! & 3))
    return pushes.reverse()
  })
}

const LETTERS = 'urdl'

/** The stance of each push in LURD that is legal from the start. */
export function pushesOf({ next, start }: Maze, moves: string): number[] {
  const pushes: number[] = []
  let { keeper } = start
  for (const letter of moves) {
    const side = LETTERS.indexOf(letter.toLowerCase())
    keeper = next[4 * keeper + side]!
    if (letter !== LETTERS[side]) pushes.push(4 * keeper + (side ^ 2))
  }
  return pushes
}

/** Finds the keeper's shortest walks. */
export class Walker {
  /** After `measure`, one more than the steps to each square, or 0. */
  readonly steps: Uint16Array
  readonly #maze: Maze
  readonly #queue: Uint16Array

  constructor(maze: Maze) {
    this.#maze = maze
    this.steps = maze.budget.array(Uint16Array, maze.size)
    this.#queue = maze.budget.array(Uint16Array, maze.size)
  }

  /** Stops once it has got to `until`. */
  measure({ blocked }: Floor, from: number, until = 0): void {
    const { next, budget } = this.#maze
    const steps = this.steps.fill(0)
    const queue = this.#queue
    let tail = 1
    queue[0] = from
    steps[from] = 1
    for (let head = 0; head < tail && steps[until] === 0; head++) {
      const square = queue[head]!
      for (let link = 4 * square; link < 4 * square + 4; link++) {
        const other = next[link]!
        if (blocked[other] || steps[other] !== 0) continue
        steps[other] = steps[square]! + 1
        queue[tail++] = other
      }
    }
    budget.spend(tail + (steps.length >> 5))
  }

  /** LURD for these pushes from the start, with the walking put in. */
  spell(pushes: readonly number[]): string {
    const { next, start } = this.#maze
    const floor = new Floor(this.#maze)
    const letters: string[] = []
    let { keeper } = start
    floor.set(start)
    for (const stance of pushes) {
      this.measure(floor, next[stance]!, keeper)
      while (this.steps[keeper]! > 1) {
        let side = 0
        while (this.steps[next[4 * keeper + side]!] !== this.steps[keeper]! - 1) side++
        letters.push(LETTERS[side]!)
        keeper = next[4 * keeper + side]!
      }
      keeper = stance >> 2
      floor.move(floor.boxes.indexOf(keeper), next[stance ^ 2]!)
      letters.push(LETTERS[(stance & 3) ^ 2]!.toUpperCase())
    }
    return letters.join('')
  }
}
