import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Levels } from '#engine/levels'
import { formatNumber, messages } from '#engine/locale'
import { range } from '#engine/rules/numbers'
import type { Records } from '#engine/storage/records'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { Picture } from '#widgets/picture'
import { Slider, TextField } from '#widgets/setting-rows'
import { Stars } from '#widgets/stars'
import { Tabs } from '#widgets/tabs'
import { useApp } from '../../app/context'
import type { LevelsDialogState } from '../../app/navigation/screen-state'
import { boardTable, modeOf, newestRules } from '../../app/runs/modes'
import { Dialog } from '../../widgets/dialog'
import { editionName } from '../../widgets/names'
import { rankText, withAssists } from '../../widgets/stat'
import './level-picker.css'

/** Only one page of levels is ever drawn, so a collection's size does not matter. */
const PAGE_SIZE = 30

const FILTERS = ['all', 'unsolved', 'solved'] as const

/** Returns the most stars of any result. The best result may have been hinted, and must not take stars away. */
function maxStars(records: Records, dialog: LevelsDialogState, level: number): number {
  const results = records.inTable(boardTable(dialog, dialog.levels.id(level), dialog.rules))
  return results.reduce((max, result) => Math.max(max, dialog.levels.stars?.(level, result) ?? 0), 0)
}

function Level({
  dialog,
  level,
  current,
}: {
  dialog: LevelsDialogState
  level: number
  current: boolean
}): JSX.Element {
  const { progress, navigator, profile } = useApp()
  const { game, mode, set, rules, levels } = dialog
  const [best, problem, name] = [
    progress.bestOnLevel(dialog, levels.id(level)),
    levels.problem?.(level),
    levels.name?.(level),
  ]
  return (
    <button
      class="level"
      aria-current={current}
      aria-disabled={problem !== undefined}
      autofocus={current}
      onClick={() => problem ?? void navigator.openRun({ game, mode, set, rules, level })}
    >
      <Picture class="thumbnail" draw={(theme) => levels.thumbnail(level, theme)} />
      <span>{messages().level(formatNumber(level))}</span>
      {best && (
        <span class="solved">
          <Icon name="check" />
          <span class="unseen">{messages().levels.solved}</span>
          {withAssists(rankText(modeOf(dialog), best), best)}
        </span>
      )}
      {best && levels.stars && <Stars count={maxStars(profile.records, dialog, level)} />}
      {name && <small>{name}</small>}
      {problem && <small class="problem">{problem}</small>}
    </button>
  )
}

function search(levels: Levels, among: readonly number[], query: string): number[] {
  const wanted = query.trim().toLowerCase()
  return among.filter(
    (level) => String(level) === wanted || (levels.name?.(level) ?? '').toLowerCase().includes(wanted),
  )
}

function Grid({ dialog, current }: { dialog: LevelsDialogState; current: number }): JSX.Element {
  const { levels } = dialog
  const { packs, packSizes } = levels
  const text = messages().levels
  const size = packs ? levels.count / packs.length : PAGE_SIZE
  const startOf = (page: number): number => packSizes?.slice(0, page).reduce((a, b) => a + b, 0) ?? page * size
  const [page, setPage] = useState(
    packSizes?.findLastIndex((_, pack) => startOf(pack) < current) ?? Math.floor((current - 1) / size),
  )
  const [query, setQuery] = useState('')
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('all')
  const { progress } = useApp()
  const filtered = useMemo(() => {
    function stateOf(level: number): string {
      if (progress.bestOnLevel(dialog, levels.id(level))) return 'solved'
      return levels.problem?.(level) ? 'unplayable' : 'unsolved'
    }
    return range(1, levels.count).filter((level) => filter === 'all' || stateOf(level) === filter)
  }, [filter])
  const found = useMemo(() => search(levels, filtered, query), [filtered, query])
  const pages = Math.ceil(found.length / size)
  return (
    <>
      {packs && (
        <Tabs
          minor
          ids={range(0, packs.length - 1)}
          chosen={page}
          label={(pack) => packs[pack] ?? ''}
          choose={setPage}
        />
      )}
      {!packs && levels.count > PAGE_SIZE && (
        <>
          <TextField
            label={text.search}
            value={query}
            change={(typed) => {
              setQuery(typed)
              setPage(0)
            }}
          />
          <div>
            <Tabs
              minor
              ids={FILTERS}
              chosen={filter}
              label={(id) => text[id]}
              choose={(id) => {
                setFilter(id)
                setPage(0)
              }}
            />
          </div>
        </>
      )}
      {!packs && pages > 1 && (
        <div class="pager">
          <IconButton icon="left" label={text.earlier} onClick={() => setPage(Math.max(0, page - 1))} />
          <Slider
            label={text.page}
            min={1}
            max={pages}
            step={1}
            format={formatNumber}
            value={page + 1}
            change={(number) => setPage(number - 1)}
          />
          <IconButton icon="right" label={text.later} onClick={() => setPage(Math.min(pages - 1, page + 1))} />
        </div>
      )}
      <div class="levels">
        {found.slice(startOf(page), startOf(page + 1)).map((level) => (
          <Level key={level} dialog={dialog} level={level} current={level === current} />
        ))}
      </div>
      {found.length === 0 && <p role="status">{text.none}</p>}
    </>
  )
}

export function LevelPicker({ dialog }: { dialog: LevelsDialogState }): JSX.Element {
  const { screens, progress, navigator } = useApp()
  const { game, mode, set, rules = newestRules(dialog), levels } = dialog
  const current = useMemo(() => {
    const header = screens.game.value?.run.header
    const isPlaying =
      header?.game === game && header.mode === mode && header.rules === rules && header.level?.set === set
    return (isPlaying && header.level?.number) || progress.firstUnsolved(dialog, levels)
  }, [])
  return (
    <Dialog
      class={modeOf(dialog).wordless ? 'wordless' : 'wide'}
      title={levels.title ?? editionName(dialog, rules) ?? messages().levels.title}
    >
      {levels.credit && <p class="quiet credit">{levels.credit}</p>}
      {levels.picker?.(current, (level) => void navigator.openRun({ game, mode, set, rules, level })) ?? (
        <Grid dialog={dialog} current={current} />
      )}
      {levels.tools && (
        <div class="choices foot">
          {levels.tools.map(({ label, icon, run }) => (
            <button key={label} class="button" onClick={run}>
              <Icon name={icon} />
              {label}
            </button>
          ))}
        </div>
      )}
    </Dialog>
  )
}
