import { ALGORITHM_NAMES } from '../../src/renderer/games/maze/rules/algorithms'
import { generateMaze } from '../../src/renderer/games/maze/rules/generate'
import { layoutOf } from '../../src/renderer/games/maze/rules/maze'
import { solution } from '../../src/renderer/games/maze/rules/search'
import { relativeToSort, median, timed, type Reporter } from './measure'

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
}
