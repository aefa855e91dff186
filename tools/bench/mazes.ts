import { customMaze } from '../../src/renderer/games/maze/maker/custom-maze'
import { ALGORITHM_NAMES } from '../../src/renderer/games/maze/rules/algorithms'
import { generateMaze } from '../../src/renderer/games/maze/rules/generate'
import { layoutOf } from '../../src/renderer/games/maze/rules/maze'
import { solution } from '../../src/renderer/games/maze/rules/search'
import { relativeToSort, median, timed, type Reporter } from './support/measure'

const FIRST_IDEAS = { dark: 1, keys: 1, ice: 1, portals: 1 }
const IDEA_SETS = {
  'the first four ideas': FIRST_IDEAS,
  'all seven ideas': { ...FIRST_IDEAS, bridges: 1, switches: 1, hunter: 1 },
}

/** Returns the processor time that some work takes, on all threads, which other programs disturb less than the clock. */
function cpuTimed(work: () => unknown): number {
  const start = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000
}

export default async function mazes(report: Reporter): Promise<void> {
  for (const algorithm of ALGORITHM_NAMES) {
    const times: number[] = []
    while (times.length < 9)
      times.push(
        await timed(() =>
          solution(layoutOf(generateMaze({ cells: { width: 200, height: 200 }, algorithm }, `bench ${times.length}`))),
        ),
      )
    report(`200 by 200 cells by ${algorithm}, made and solved, median`, relativeToSort(median(times)))
  }
  for (const [name, ideas] of Object.entries(IDEA_SETS)) {
    for (const loops of [0, 25]) {
      const times = ALGORITHM_NAMES.map((_, algorithm) =>
        cpuTimed(() => customMaze({ width: 200, height: 200, algorithm, loops, ...ideas }, `bench ${algorithm}`)),
      )
      const figure = `${relativeToSort(median(times))}; slowest ${Math.max(...times).toFixed(0)} ms`
      report(`200 by 200 cells with ${name} and ${loops}% loops, made, median CPU time of the algorithms`, figure)
    }
  }
}
