import { ALGORITHM_NAMES } from '../../src/renderer/games/maze/generator/algorithms'
import { generateMaze } from '../../src/renderer/games/maze/generator/generate'
import { customMaze } from '../../src/renderer/games/maze/maker/custom-maze'
import { layoutOf } from '../../src/renderer/games/maze/rules/maze'
import { solution } from '../../src/renderer/games/maze/rules/search'
import { cpuTimed, inRounds, relativeToSort, timed, type Reporter } from './support/measure'

const ROUNDS = 9
const FIRST_IDEAS = { dark: 1, keys: 1, ice: 1, portals: 1 }
const IDEA_SETS = {
  'the first four ideas': FIRST_IDEAS,
  'all seven ideas': { ...FIRST_IDEAS, bridges: 1, switches: 1, hunter: 1 },
}

export default async function mazes(report: Reporter): Promise<void> {
  for (const algorithm of ALGORITHM_NAMES) {
    const plan = { cells: { width: 200, height: 200 }, algorithm }
    const times = await inRounds(ROUNDS, (round) =>
      timed(() => solution(layoutOf(generateMaze(plan, `bench ${round}`)))),
    )
    report(`200 by 200 cells by ${algorithm}, made and solved`, relativeToSort(times))
  }
  for (const [name, ideas] of Object.entries(IDEA_SETS)) {
    for (const loops of [0, 25]) {
      const times = ALGORITHM_NAMES.map((_, algorithm) =>
        cpuTimed(() => customMaze({ width: 200, height: 200, algorithm, loops, ...ideas }, `bench ${algorithm}`)),
      )
      report(`200 by 200 cells with ${name} and ${loops}% loops, CPU time by algorithm`, relativeToSort(times))
    }
  }
}
