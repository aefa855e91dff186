import type { Host } from '#engine/host'
import { pushesIn } from '../rules/lurd'
import { SOLUTIONS } from './documents'

export type Measure = 'moves' | 'pushes'

function bestOf(ids: readonly string[], measure: Measure): string | undefined {
  const counts = (id: string): number[] => id.split('.').slice(1).map(Number)
  const [first, second] = measure === 'moves' ? [0, 1] : [1, 0]
  return ids.toSorted((a, b) => counts(a)[first]! - counts(b)[first]! || counts(a)[second]! - counts(b)[second]!)[0]
}

/** Returns whether a solution is the best of a board's, by moves or by pushes. */
export const isBestOf = (ids: readonly string[], id: string): boolean =>
  id === bestOf(ids, 'moves') || id === bestOf(ids, 'pushes')

const idsFor = async (host: Host, board: string): Promise<string[]> =>
  (await SOLUTIONS.ids(host)).filter((id) => id.startsWith(`${board}.`))

/** Keeps a solution if it is the best by moves or by pushes, and drops those that it beats. */
export async function keepSolution(host: Host, board: string, moves: string): Promise<void> {
  const id = `${board}.${moves.length}.${pushesIn(moves)}`
  // The write comes before any await, so that closing the window cannot lose the solution.
  SOLUTIONS.write(host, id, { moves })
  await SOLUTIONS.written(host, id)
  const ids = await idsFor(host, board)
  for (const other of ids) if (!isBestOf(ids, other)) SOLUTIONS.write(host, other, undefined)
}

export async function bestSolution(host: Host, board: string, measure: Measure): Promise<string | undefined> {
  const id = bestOf(await idsFor(host, board), measure)
  return id && (await SOLUTIONS.read(host, id))?.moves
}

/** Returns the player's solutions, keyed by board id. */
export async function allSolutions(host: Host): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>()
  for (const { id, moves } of await SOLUTIONS.all(host)) {
    const [board = ''] = id.split('.')
    found.set(board, [...(found.get(board) ?? []), moves])
  }
  return found
}
