import type { Numbers } from '#engine/mode'
import { ALGORITHM_NAMES } from '../generator/algorithms'
import { generateMaze, type MazeOptions } from '../generator/generate'
import { OUTLINE_NAMES } from '../generator/outlines'
import { layoutOf } from '../rules/maze'
import type { MazeSetup } from '../rules/puzzle'
import { IDEAS, marksOnRoute, missingIdeas } from './ideas'

/** An idea such as keys adds one feature for every so many cells, up to a limit. */
const CELLS_PER_FEATURE = 150
const MAX_PER_IDEA = 3
const MAX_ATTEMPTS = 16
/** All the attempts at one maze carve about this many cells, so a large maze gets fewer. */
const CELL_BUDGET = 3600

function mazeOptionsOf(options: Numbers): MazeOptions {
  const { width = 2, height = 2, algorithm = 0, outline = 0, loops } = options
  const { keys = 0, ice = 0, portals = 0, bridges, switches = 0, hunter } = options
  const perIdea = Math.min(MAX_PER_IDEA, Math.ceil((width * height) / CELLS_PER_FEATURE))
  return {
    cells: { width, height },
    algorithm: ALGORITHM_NAMES[algorithm]!,
    outline: OUTLINE_NAMES[outline]!,
    loops,
    // A maze with a hunter is searched in full when it opens, and each key adds to its positions.
    doors: keys * (hunter ? 1 : perIdea),
    iceRooms: ice * perIdea,
    portals: portals * perIdea,
    gates: 2 * portals * perIdea,
    bridges: bridges === 1,
    switches: 2 * switches,
    hunter: hunter === 1,
    useFallbacks: true,
  }
}

/** A maze that the first release could make keeps its one attempt, so that its seed still gives it. */
function attemptsFor({ cells, outline, bridges, switches, hunter }: MazeOptions): number {
  const isReleased = outline === 'rectangle' && !bridges && !switches && !hunter
  return isReleased ? 1 : Math.min(MAX_ATTEMPTS, Math.ceil(CELL_BUDGET / (cells.width * cells.height)))
}

export interface CarvedMaze {
  readonly setup: MazeSetup
  /** These squares were opened, in this order, before any feature was added. */
  readonly carved: readonly number[]
}

/**
 * Generates a maze from the custom mode's options, and tries again until the shortest way meets every chosen idea. The
 * maze is drawn as the latest world whose idea is turned on.
 */
export function carvedMaze(options: Numbers, seed: string): CarvedMaze {
  const mazeOptions = mazeOptionsOf(options)
  const attempts = attemptsFor(mazeOptions)
  const appearance = { dark: options.dark === 1, world: 1 + IDEAS.findLastIndex((idea) => options[idea] === 1) }
  let best: CarvedMaze | undefined
  for (let attempt = 0, fewestFaults = Infinity; attempt < attempts && fewestFaults > 0; attempt++) {
    const carved: number[] = []
    const rows = generateMaze(mazeOptions, attempt === 0 ? seed : `${seed}\n${attempt}`, (square) =>
      carved.push(square),
    )
    const layout = layoutOf(rows)
    // An idea that is absent counts twice, and one that is off the shortest way counts once.
    const faults =
      attempts > 1 ? [layout.tiles, marksOnRoute(layout)].flatMap((marks) => missingIdeas(options, marks)).length : 0
    if (faults < fewestFaults) [best, fewestFaults] = [{ setup: { rows, ...appearance }, carved }, faults]
  }
  return best!
}

export const customMaze = (options: Numbers, seed: string): MazeSetup => carvedMaze(options, seed).setup
