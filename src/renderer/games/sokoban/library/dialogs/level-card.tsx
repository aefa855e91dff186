import type { JSX } from 'preact'
import type { Host } from '#engine/host'
import { formatNumber, localised, messages } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { repeatsNumber } from '../../files/collection'
import { TEXT } from '../../text/play'
import type { Duplicate, FoundLevel } from '../search/find'
import { LIBRARY_TEXT } from '../text'
import { BoardPicture } from './board-picture'

interface Props {
  readonly host: Host
  readonly level: FoundLevel | Duplicate
  readonly solved: ReadonlySet<string>
}

export function LevelCard({ host, level, solved }: Props): JSX.Element {
  const { summary, index } = level.collection
  const { at } = level
  const flaw = index.flaws.get(at)
  const problem = flaw && localised(TEXT).flaws[flaw]
  const [number, text] = [messages().level(formatNumber(at + 1)), localised(LIBRARY_TEXT)]
  const title = repeatsNumber(index.titles[at]!, at + 1) ? '' : index.titles[at]
  return (
    <button
      class="library-level"
      data-continues={'copy' in level && level.copy > 1}
      aria-disabled={problem !== undefined}
      title={[summary.title, title, problem].filter(Boolean).join('\n')}
      onClick={() => problem ?? void host.openRun({ mode: 'levels', set: summary.id, level: at + 1 })}
    >
      <span class="plate">
        <BoardPicture rows={index.boards[at]!.split('\n')} />
        {solved.has(summary.boards[at]!) && (
          <>
            <Icon name="check" />
            <span class="unseen">{messages().levels.solved}</span>
          </>
        )}
      </span>
      <b>{title || number}</b>
      <small>{summary.title}</small>
      <small class={problem && 'problem'}>{problem ?? (title && number)}</small>
      {'copy' in level && (
        <small class="likeness">
          {level.likeness === 'first' ? text.copies(level.copies) : text.likeness[level.likeness]}
        </small>
      )}
    </button>
  )
}
