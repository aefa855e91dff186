import { decodeText } from '#shared/decode-text'
import { describeProblem, describeRefusal } from '../../src/renderer/games/maze/files/problems'
import { readMazeText } from '../../src/renderer/games/maze/files/read-maze'
import { en } from '../../src/renderer/games/maze/files/text/en'
import { SAMPLE_LENGTH } from '../../src/renderer/games/sokoban/files/dialects'
import { FIT, fitOf } from '../../src/renderer/games/sokoban/files/fit'
import { readBytes, UsageError } from './input'

/** A file with no maze in it is an error. A maze that cannot be played is printed, with its problem. */
export function openMaze(file: string): string[] {
  const text = decodeText(readBytes(file))
  const read = fitOf(text.slice(0, SAMPLE_LENGTH)) === FIT.sure ? 'notMaze' : readMazeText(text)
  if (typeof read === 'string') throw new UsageError(`Cannot use ${file}. ${describeRefusal(read, en)}`)
  const { rows, route, problem } = read.reading.maze
  if (read.needsPreview && !problem) console.error(`${file} could be read in more than one way. This is the likeliest.`)
  return [
    JSON.stringify({
      rows,
      shortest: problem ? null : route.length - 1,
      problem: problem ? describeProblem(problem, en) : null,
    }),
  ]
}
