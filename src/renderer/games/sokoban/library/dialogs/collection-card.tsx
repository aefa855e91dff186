import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatNumber, localised, messages } from '#engine/locale'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { RemoveButton } from '#widgets/remove-button'
import { openOwnLevels } from '../../on-demand'
import { TEXT } from '../../text/play'
import { isImported, openNextUnsolved, type CollectionSummary } from '../listing'
import { MINE } from '../sets'
import { LIBRARY_TEXT } from '../text'
import { BoardPicture } from './board-picture'

/** An imported collection's colour is chosen by its id, so it never changes. */
const COLOURS = ['blue', 'green', 'violet', 'cyan', 'pink', 'gold', 'red']

interface Props {
  readonly host: Host
  readonly summary: CollectionSummary
  readonly solved: ReadonlySet<string>
  readonly optimise: () => void
  readonly remove: (id: string) => void
}

export function CollectionCard({ host, summary, solved, optimise, remove }: Props): JSX.Element {
  const { id, title, author, rows, boards } = summary
  const { library, actions, ownLevels } = localised(TEXT)
  const count = useMemo(() => boards.filter((board) => solved.has(board)).length, [boards, solved])
  const colour = isImported(id) ? COLOURS[parseInt(id.slice(0, 6), 16) % COLOURS.length] : 'accent'
  return (
    <div
      class="entry collection"
      style={{ '--cover': `var(--${colour})`, '--done': `${(100 * count) / boards.length}%` }}
    >
      <button class="cover" title={title} onClick={() => host.pickLevel('levels', id)}>
        <span class="plate">
          <BoardPicture rows={rows} />
          {count === boards.length && <Icon name="trophy" />}
        </span>
        <b>{title}</b>
        <span>{author && library.by(author)}</span>
        <span class="count">{messages().home.solvedOf(formatNumber(count), formatNumber(boards.length))}</span>
      </button>
      <div class="actions">
        {count < boards.length && (
          <IconButton
            icon="play"
            label={`${actions.nextUnsolved}: ${title}`}
            onClick={() => void openNextUnsolved(host, id)}
          />
        )}
        <IconButton icon="target" label={localised(LIBRARY_TEXT).optimiser.title(title)} onClick={optimise} />
        {id === MINE && <IconButton icon="edit" label={ownLevels.manage} onClick={() => openOwnLevels(host)} />}
        {isImported(id) && <RemoveButton label={library.remove(title)} remove={() => remove(id)} />}
      </div>
    </div>
  )
}
