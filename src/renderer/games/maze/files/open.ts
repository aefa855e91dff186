import type { FileOpener } from '#engine/game'
import { localised } from '#engine/locale'
import { openPreview } from './preview'
import { describeProblem, describeRefusal } from './problems'
import { looksLikeMaze, readMazeText } from './read-maze'
import { TEXT } from './text'

/** A text that Sokoban is sure of fits that game better than this, and one that it only finds likely fits it worse. */
const MAZE_FIT = 0.8

export const opener: FileOpener = {
  fit: (sample) => (looksLikeMaze(sample) ? MAZE_FIT : 0),
  async open({ text }, host) {
    const file = readMazeText(text)
    if (typeof file === 'string') return () => describeRefusal(file, localised(TEXT))
    const play = (rows: readonly string[]): Promise<void> => host.openRun({ mode: 'custom', setup: { rows } })
    const { rows, problem } = file.reading.maze
    if (file.needsPreview) openPreview(host, file, play)
    else if (problem) return () => describeProblem(problem, localised(TEXT))
    else await play(rows)
    return undefined
  },
}
