import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { follow } from '#engine/follow'
import type { Host } from '#engine/host'
import { formatNumber, localised, messages } from '#engine/locale'
import { useLoaded } from '#engine/use-loaded'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { Tabs } from '#widgets/tabs'
import { TEXT } from '../../text/play'
import { removeCollection, solvedBoards, summariesOf, type CollectionSummary } from '../listing'
import { jobOf } from '../optimiser-job'
import { FILTERS, findCollections, findDuplicates, findLevels, groupDuplicates, type Query } from '../search/find'
import { LIBRARY_TEXT } from '../text'
import { CollectionCard } from './collection-card'
import { JobProgress } from './job-progress'
import { LevelCard } from './level-card'
import { useFocusFallback } from './use-focus-fallback'
import { NEEDS, useIndex } from './use-index'
import { VirtualGrid } from './virtual-grid'

const TABS = ['collections', 'levels', 'duplicates'] as const

type Tab = (typeof TABS)[number]

/** Returns how much of the library must be read to show a tab. */
function needOf(tab: Tab, search: string): number {
  if (tab === 'duplicates') return NEEDS.shapes
  return tab === 'levels' || search ? NEEDS.levels : NEEDS.nothing
}

interface Props {
  readonly host: Host
  readonly optimise: (summary: CollectionSummary) => void
}

export function LibraryDialog({ host, optimise }: Props): JSX.Element {
  const text = localised(LIBRARY_TEXT)
  const [typed, setTyped] = useState('')
  const [filter, setFilter] = useState<Query['filter']>('all')
  const [chosen, setChosen] = useState<Tab>()
  const [removed, setRemoved] = useState<readonly string[]>([])
  const listed = useLoaded(() => summariesOf(host), [])
  const summaries = useMemo(() => listed?.filter(({ id = '' }) => !removed.includes(id)), [listed, removed])
  const solved = useMemo(() => solvedBoards(host), [])
  const query = useMemo(() => ({ text: typed, filter, solved }), [typed, filter])

  const collections = useMemo(() => summaries && findCollections(summaries, query), [summaries, query])
  // Until a tab is chosen, a search that names no collection shows its levels.
  const tab = chosen ?? (typed.trim() && collections?.length === 0 ? 'levels' : 'collections')
  const index = useIndex(host, summaries, needOf(tab, typed))
  const levels = useMemo(() => index.collections && findLevels(index.collections, query), [index.collections, query])
  const groups = useMemo(
    () => (index.has === NEEDS.shapes ? groupDuplicates(index.collections ?? []) : undefined),
    [index.collections],
  )
  const duplicates = useMemo(() => groups && findDuplicates(groups, query), [groups, query])
  const found = { collections, levels, duplicates }
  const total = useMemo(() => {
    const boards = summaries?.flatMap((summary) => summary.boards) ?? []
    return { all: boards.length, solved: boards.filter((board) => solved.has(board)).length }
  }, [summaries])

  // Dismissing the optimiser's job removes a button too.
  follow(jobOf(host))
  useFocusFallback('.tabs [aria-pressed=true]')

  function remove(id: string): void {
    removeCollection(host, id)
    setRemoved([...removed, id])
  }
  const drawCollection = (summary: CollectionSummary): JSX.Element => (
    <CollectionCard key={summary.id ?? ''} {...{ host, summary, solved, remove }} optimise={() => optimise(summary)} />
  )
  const drawLevel = (level: NonNullable<typeof levels>[number]): JSX.Element => (
    <LevelCard key={`${level.collection.summary.id} ${level.at}`} {...{ host, level, solved }} />
  )
  return (
    <>
      <div class="library-bar">
        <label class="search">
          <Icon name="search" />
          <input
            class="text-field"
            type="text"
            maxLength={200}
            autocomplete="off"
            aria-label={messages().levels.search}
            placeholder={text.searchHint}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <IconButton icon="import" label={localised(TEXT).library.open} onClick={() => host.runCommand('file.open')} />
        <IconButton
          icon="paste"
          label={messages().commands['file.paste']}
          onClick={() => host.runCommand('file.paste')}
        />
        <Tabs ids={TABS} chosen={tab} choose={setChosen} label={(id) => text.tabs[id]} />
        <Tabs minor ids={FILTERS} chosen={filter} choose={setFilter} label={(id) => messages().levels[id]} />
        <p class="quiet" role="status">
          {summaries && tab === 'collections' && !typed && filter === 'all'
            ? messages().home.solvedOf(formatNumber(total.solved), formatNumber(total.all))
            : found[tab] && text.found[tab](found[tab].length)}
        </p>
      </div>
      <JobProgress host={host} />
      {tab === 'collections' ? (
        <VirtualGrid key={tab} class="of-collections" items={collections ?? []} draw={drawCollection} />
      ) : (
        <VirtualGrid key={tab} class={`of-${tab}`} items={found[tab] ?? []} draw={drawLevel} />
      )}
      {summaries && !found[tab] && (
        <label class="library-note">
          {text.reading}
          <progress value={index.progress || undefined} />
        </label>
      )}
      {found[tab]?.length === 0 && <p class="library-note">{messages().levels.none}</p>}
      {tab === 'collections' && typed && levels && levels.length > 0 && (
        <button class="button" onClick={() => setChosen('levels')}>
          {text.showLevels(levels.length)}
        </button>
      )}
      {tab !== 'levels' && (
        <p class="quiet">{tab === 'duplicates' ? text.aboutDuplicates : localised(TEXT).library.about}</p>
      )}
    </>
  )
}
