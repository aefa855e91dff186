import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatNumber, localised } from '#engine/locale'
import { FilePreview, type MarkRow } from '#widgets/file-preview'
import { Choice } from '#widgets/setting-rows'
import { MARKS } from '../rules/maze'
import { buildMaze } from './build'
import { BLANK } from './grid/cells'
import { canKeepMeaning, FLOOR } from './marks/meanings'
import { mazePicture } from './picture'
import { describeProblem } from './problems'
import type { MazeFile, Reading } from './read-maze'
import { TEXT } from './text'

type Play = (rows: readonly string[]) => Promise<void>

const COMMON_MEANINGS = [MARKS.wall, FLOOR, MARKS.start, MARKS.finish, MARKS.gem]

function nameOf(meaning: string): string {
  const { meanings } = localised(TEXT)
  const kinds = Object.keys(MARKS) as (keyof typeof MARKS)[]
  return meanings[kinds.find((kind) => MARKS[kind].includes(meaning)) ?? 'floor']
}

/** A maze has one start, so the mark that was the start takes the old meaning of the mark that becomes it. */
function withMeaning(reading: Reading, mark: string, meaning: string): Reading {
  const meanings = new Map(reading.meanings)
  const former = meanings.get(mark) === MARKS.finish ? MARKS.finish : FLOOR
  for (const [other, its] of meanings) if (its === MARKS.start && meaning === MARKS.start) meanings.set(other, former)
  meanings.set(mark, meaning)
  return { ...reading, meanings, maze: buildMaze(reading.grid, meanings) }
}

function MazePreview({ file, play }: { file: MazeFile; play: Play }): JSX.Element {
  const [reading, setReading] = useState(file.reading)
  const { grid, meanings, doubtful, maze } = reading
  const text = localised(TEXT)
  const { alternative } = file
  const marks = Array.from(meanings, ([mark, value]): MarkRow => {
    const offered = new Set([...COMMON_MEANINGS, canKeepMeaning(mark, grid) ? mark : value])
    return {
      mark,
      label: text.mark(mark === BLANK ? text.space : mark, formatNumber(grid.counts.get(mark)!)),
      value,
      choices: Array.from(offered, (meaning) => [meaning, nameOf(meaning)]),
      change: (meaning) => setReading(withMeaning(reading, mark, meaning)),
    }
  })
  return (
    <FilePreview
      about={grid.hasOthers ? `${text.about} ${text.first}` : text.about}
      picture={{ key: maze, draw: (theme) => mazePicture(maze.rows, theme) }}
      marks={marks.toSorted((a, b) => Number(doubtful.includes(b.mark)) - Number(doubtful.includes(a.mark)))}
      verdict={maze.problem ? describeProblem(maze.problem, text) : text.shortest(formatNumber(maze.route.length - 1))}
      play={maze.problem ? undefined : () => void play(maze.rows)}
    >
      {alternative && (
        <Choice
          label={text.layout}
          value={Number(grid === alternative.grid)}
          choices={text.layouts.map((name, index) => [index, name])}
          change={(index) => setReading(index === 1 ? alternative : file.reading)}
        />
      )}
    </FilePreview>
  )
}

/** Shows how a file was read, and lets the player change that before playing it. */
export function openPreview(host: Host, file: MazeFile, play: Play): void {
  host.openDialog({
    class: 'wide',
    title: () => localised(TEXT).title,
    // The key keeps a second file, dropped on the open dialog, from inheriting the first one's state.
    body: () => <MazePreview key={file} file={file} play={play} />,
  })
}
