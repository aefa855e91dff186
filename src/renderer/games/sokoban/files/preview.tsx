import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatNumber, loadCatalogues, localised } from '#engine/locale'
import { FilePreview, type MarkRow } from '#widgets/file-preview'
import { Slider } from '#widgets/setting-rows'
import { thumbnail } from '../art/thumbnail'
import type { Question } from '../library/import-collection'
import { flawOf } from '../rules/board'
import { TEXT } from '../text/files'
import { TEXT as PLAY_TEXT } from '../text/play'
import { BLANK, decode, MEANINGS, type Coding, type Meaning } from './dialects/coding'

type Play = (coding: Coding) => Promise<void>

/** Gives a mark a new meaning. If another mark had that piece, the two swap, which is the commonest correction. */
function withMeaning(coding: Coding, mark: string, meaning: Meaning): Coding {
  const isPiece = meaning !== '#' && meaning !== BLANK
  const former = coding.get(mark) === '#' ? BLANK : coding.get(mark)!
  const changed = new Map(coding)
  for (const [other, its] of coding) if (isPiece && its === meaning) changed.set(other, former)
  return changed.set(mark, meaning)
}

function LevelPreview({ question, play }: { question: Question; play: Play }): JSX.Element {
  const [coding, setCoding] = useState(question.coding)
  const [shown, setShown] = useState(1)
  const levels = useMemo(
    () => question.boards.map((cells) => decode(cells, coding)).map((rows) => ({ rows, flaw: flawOf(rows) })),
    [coding],
  )
  const text = localised(TEXT)
  const { rows, flaw } = levels[shown - 1]!
  const playable = levels.filter((level) => !level.flaw).length
  const marks = Array.from(coding, ([mark, value]): MarkRow => ({
    mark,
    label: mark === BLANK ? text.space : mark,
    value,
    choices: MEANINGS.map((meaning) => [meaning, text.meanings[meaning]]),
    change: (meaning) => setCoding(withMeaning(coding, mark, meaning as Meaning)),
  }))
  // The pieces are what is in doubt, so they come first, in an order that a change does not disturb.
  const order = ({ mark }: MarkRow): number => '$.@*+ #'.indexOf(question.coding.get(mark)!)
  const verdict =
    levels.length > 1 ? text.playableOf(formatNumber(playable), formatNumber(levels.length)) : text.playable
  return (
    <FilePreview
      about={text.about}
      picture={{ key: rows, draw: (theme) => thumbnail(rows, theme) }}
      marks={marks.toSorted((a, b) => order(a) - order(b))}
      verdict={flaw ? localised(PLAY_TEXT).flaws[flaw] : verdict}
      play={playable > 0 ? () => void play(coding) : undefined}
    >
      {levels.length > 1 && (
        <Slider
          label={text.shown}
          min={1}
          max={levels.length}
          step={1}
          format={formatNumber}
          value={shown}
          change={setShown}
        />
      )}
    </FilePreview>
  )
}

/** Shows how a file was read, and lets the player change that before importing it. */
export async function openPreview(host: Host, question: Question, play: Play): Promise<void> {
  await loadCatalogues()
  host.openDialog({
    class: 'wide',
    title: () => localised(TEXT).title,
    body: () => <LevelPreview key={question} question={question} play={play} />,
  })
}
