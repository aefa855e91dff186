// This script generates the journey's 40 mazes. Run it with `npx tsx tools/maze-levels.ts`.
import { writeFileSync } from 'node:fs'
import { range } from '#engine/mode'
import type { AlgorithmName } from '../src/renderer/games/maze/rules/algorithms'
import type { Features } from '../src/renderer/games/maze/rules/features'
import { generateMaze } from '../src/renderer/games/maze/rules/generate'
import { layoutOf } from '../src/renderer/games/maze/rules/maze'
import type { MazeSetup } from '../src/renderer/games/maze/rules/puzzle'
import { difficultyOf } from '../src/renderer/games/maze/rules/search'

const FIRST_MAZE: readonly string[] = [
  'WWWWWWWWWWWWWWWWWWWWW',
  'W   W     W     W W W',
  'W W W WWW WWWWW W W W',
  'W W W   W     W W   W',
  'W WWWWWWW W WWW W W W',
  'W         W     W W W',
  'W WWW WWWWW WWWWW W W',
  'W W   W   W W     W W',
  'W WWWWW W W W WWW W F',
  'S     W W W W W W WWW',
  'WWWWW W W W W W W W W',
  'W     W W W   W W W W',
  'W WWWWWWW WWWWW W W W',
  'W       W       W   W',
  'WWWWWWWWWWWWWWWWWWWWW',
]

interface World {
  /** The world's first maze is this many cells wide. Each later one is about three quarters of a cell wider. */
  readonly width: number
  readonly algorithms: readonly AlgorithmName[]
  /**
   * Returns a maze's features. The first three mazes have only the world's own feature, and the rest mix in earlier
   * ones.
   */
  features(step: number): Features
  readonly darkSteps: readonly number[]
}

const countReached = (step: number, ...thresholds: number[]): number =>
  thresholds.filter((threshold) => step >= threshold).length

const WORLDS: readonly World[] = [
  {
    width: 10,
    algorithms: ['wilson', 'backtracker', 'kruskal', 'division', 'eller'],
    features: () => ({}),
    darkSteps: [],
  },
  { width: 7, algorithms: ['backtracker', 'wilson'], features: () => ({}), darkSteps: range(0, 7) },
  {
    width: 8,
    algorithms: ['division', 'wilson', 'kruskal'],
    features: (step) => ({ doors: countReached(step, 0, 2, 5) }),
    darkSteps: [4, 7],
  },
  {
    width: 9,
    algorithms: ['backtracker', 'eller'],
    features: (step) => ({ iceRooms: countReached(step, 0, 2, 6), doors: countReached(step, 3, 6) }),
    darkSteps: [5],
  },
  {
    width: 9,
    algorithms: ['kruskal', 'wilson', 'prim'],
    features: (step) => ({
      portals: countReached(step, 0, 2, 6),
      gates: 2 * countReached(step, 1, 4),
      doors: countReached(step, 3, 7),
      iceRooms: countReached(step, 5),
    }),
    darkSteps: [4, 7],
  },
]

const CANDIDATES = 8

function mazeAt(world: World, number: number, step: number): string[] {
  const width = world.width + Math.round(step * 0.75)
  const features = { ...world.features(step), gems: 3 }
  const options = {
    cells: { width, height: Math.round(width * 0.7) },
    algorithm: world.algorithms[step % world.algorithms.length]!,
    ...features,
  }
  const wanted = [
    'ABC'.slice(0, features.doors ?? 0),
    '123'.slice(0, features.portals ?? 0),
    features.iceRooms ? '~' : '',
  ]
    .join('')
    .split('')
  const candidates: string[][] = []
  for (let attempt = 0; candidates.length < CANDIDATES; attempt++) {
    const rows = generateMaze(options, `journey ${number} ${step} ${attempt}`)
    if (wanted.every((mark) => rows.join().includes(mark)) && rows.join().split('*').length === 4) candidates.push(rows)
  }
  // The second hardest candidate is hard for its size without being an outlier.
  return candidates.sort((a, b) => difficultyOf(layoutOf(a)) - difficultyOf(layoutOf(b))).at(-2)!
}

const journey = WORLDS.flatMap((world, number): MazeSetup[] => {
  const mazes = range(number === 0 ? 1 : 0, 7)
    .map((step) => mazeAt(world, number, step))
    .sort((a, b) => difficultyOf(layoutOf(a)) - difficultyOf(layoutOf(b)))
  return (number === 0 ? [FIRST_MAZE, ...mazes] : mazes).map((rows, step) => ({
    world: number,
    dark: world.darkSteps.includes(step),
    rows,
  }))
})
writeFileSync('src/renderer/games/maze/journey.json', `${JSON.stringify(journey, undefined, 2)}\n`)
