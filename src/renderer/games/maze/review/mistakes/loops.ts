import type { Move } from '../trace'

/** A loop begins with the move at `start`, and is back on the same node after so many moves. */
interface Loop {
  readonly start: number
  readonly length: number
}

/** Separates some moves into those that led from the first node to the last, and the loops that hang from them. */
export function withoutLoops(moves: readonly Move[]): { direct: Move[]; loops: Loop[] } {
  const lastArrivals = new Map(moves.map(({ to }, index) => [to, index]))
  const [direct, loops]: [Move[], Loop[]] = [[], []]
  for (let index = 0; index < moves.length; index++) {
    const back = lastArrivals.get(moves[index]!.from) ?? -1
    if (back < index) {
      direct.push(moves[index]!)
    } else {
      loops.push({ start: index, length: back + 1 - index })
      index = back
    }
  }
  return { direct, loops }
}
