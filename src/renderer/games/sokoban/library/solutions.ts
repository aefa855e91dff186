import type { Host } from '#engine/host'
import { hashText } from '#engine/rules/hash'
import type { Level } from '../files/collection'
import { bestOf, type Measure } from '../optimiser/metrics'
import { pushesIn } from '../rules/lurd'
import { SOLUTIONS } from './documents'

/**
 * `yours` is an unaided win, and `helped` is one with hints or pasted moves. A file's solutions stay in its collection.
 */
const ORIGINS = ['yours', 'file', 'optimiser', 'solver', 'helped'] as const

type SolutionOrigin = (typeof ORIGINS)[number]

export interface Solution {
  /** A file's solution has no id. */
  readonly id?: string
  readonly moves: string
  readonly origin: SolutionOrigin
  readonly name?: string
  /** The optimiser has proved that no solution is lower in this measure. */
  readonly proved?: Measure
}

type KeptSolution = Solution & { readonly id: string }

/** A board keeps this many unnamed solutions of each origin. */
export const MAX_UNNAMED = 8

export const boardOfId = (id: string): string => id.slice(0, id.indexOf('.'))

/** The first release kept only the player's own solutions, and so its ids name no origin. */
export function originOfId(id: string): SolutionOrigin {
  const written = id.split('.')[3] ?? 'yours'
  return ORIGINS.find((origin) => origin === written) ?? 'helped'
}

/** A named solution has an id of its own, so that winning in the same way again cannot write over the name. */
export const solutionId = (board: string, { moves, origin, name }: Solution): string =>
  [board, moves.length, pushesIn(moves), origin, hashText(moves).slice(0, 12), ...(name ? ['named'] : [])].join('.')

/** Two solutions are copies if their moves are the same, unless only one of them is the player's own. */
export const isCopyOf = (a: Solution, b: Solution): boolean =>
  a.moves === b.moves && (a.origin === 'yours') === (b.origin === 'yours')

/** Removes copies. A solution that the player has named is preferred, and then the earliest of the `ORIGINS`. */
function withoutCopies<T extends Solution>(solutions: readonly T[]): T[] {
  const rank = ({ name, origin }: Solution): number => (name && origin !== 'file' ? -1 : ORIGINS.indexOf(origin))
  return solutions
    .toSorted((a, b) => rank(a) - rank(b) || (a.id?.length ?? 0) - (b.id?.length ?? 0))
    .filter((solution, index, all) => all.findIndex((other) => isCopyOf(solution, other)) === index)
}

export async function idsByBoard(host: Host): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>()
  for (const id of await SOLUTIONS.ids(host)) found.set(boardOfId(id), [...(found.get(boardOfId(id)) ?? []), id])
  return found
}

export async function readSolutions(host: Host, ids: readonly string[]): Promise<KeptSolution[]> {
  const read = await Promise.all(ids.map(async (id) => ({ id, value: await SOLUTIONS.read(host, id) })))
  return read.flatMap(({ id, value }) => (value ? [{ ...value, id, origin: originOfId(id) }] : []))
}

async function keptFor(host: Host, board: string): Promise<KeptSolution[]> {
  const ids = await SOLUTIONS.ids(host)
  return readSolutions(
    host,
    ids.filter((id) => id.startsWith(`${board}.`)),
  )
}

/** These are the solutions that came with a level in its file. */
type FileSolutions = Pick<Level, 'solutions' | 'solutionNames'>

/** Joins the kept solutions and a file's, each once. */
export function withFileSolutions(kept: readonly Solution[], { solutions, solutionNames }: FileSolutions): Solution[] {
  const fromFile = solutions.map((moves): Solution => ({ moves, origin: 'file', name: solutionNames?.[moves] }))
  return withoutCopies([...kept, ...fromFile])
}

export async function solutionsOf(
  host: Host,
  board: string,
  fromFile: FileSolutions = { solutions: [] },
): Promise<Solution[]> {
  return withFileSolutions(await keptFor(host, board), fromFile)
}

/** Writes a solution, and returns its id. */
export function writeSolution(host: Host, board: string, solution: Solution, replaces?: string): string {
  const { moves, name, proved } = solution
  const id = solutionId(board, solution)
  SOLUTIONS.write(host, id, { moves, name: name || undefined, proved })
  if (replaces && replaces !== id) SOLUTIONS.write(host, replaces, undefined, [SOLUTIONS.keyOf(id)])
  return id
}

/**
 * Keeps a win. Copies are then dropped, and so are the longest unnamed ones if there are too many, but never a best.
 */
export async function keepSolution(
  host: Host,
  board: string,
  moves: string,
  origin: SolutionOrigin = 'yours',
): Promise<void> {
  // The write comes before any await, so that closing the window cannot lose the solution.
  await SOLUTIONS.written(host, writeSolution(host, board, { moves, origin }))
  const kept = await keptFor(host, board)
  const distinct = withoutCopies(kept)
  const unnamed = distinct.filter((each) => each.origin === origin && !each.name)
  const lists = unnamed.map((each) => each.moves)
  const isWanted = (each: Solution): boolean => each.moves === moves || each.moves === bestOf(lists, 'pushes')
  const surplus = unnamed
    .sort((a, b) => Number(isWanted(b)) - Number(isWanted(a)) || a.moves.length - b.moves.length)
    .slice(MAX_UNNAMED)
  for (const each of kept)
    if (!distinct.includes(each) || surplus.includes(each)) SOLUTIONS.write(host, each.id, undefined)
}

export async function removeSolution(host: Host, board: string, solution: Solution): Promise<void> {
  for (const each of await keptFor(host, board)) if (isCopyOf(each, solution)) SOLUTIONS.write(host, each.id, undefined)
}

/** Returns the best of the player's own solutions. */
export async function bestSolution(host: Host, board: string, measure: Measure): Promise<string | undefined> {
  const own = (await keptFor(host, board)).filter(({ origin }) => origin === 'yours')
  return bestOf(
    own.map(({ moves }) => moves),
    measure,
  )
}
