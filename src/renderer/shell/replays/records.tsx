import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { formatClock, formatDate, formatList, formatNumber, localised, messages } from '#engine/locale'
import { TAKEOVER } from '#engine/storage/records'
import { useLoaded } from '#engine/use-loaded'
import { GAME_IDS, GAMES, modesOf } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { Chart } from '#widgets/chart'
import { Facts } from '#widgets/facts'
import { Icon } from '#widgets/icon'
import { Slider } from '#widgets/setting-rows'
import { Tabs } from '#widgets/tabs'
import { gameOf } from '../../games'
import { lastGame, sitting } from '../state/screen'
import { records, blobs } from '../state/profile'
import { modeOf, type ModeRef } from '../state/progress'
import { levelsOf } from '../state/runs'
import { CommandButton } from '../widgets/command-button'
import { Dialog } from '../widgets/dialog'
import { modeName, optionText, rankedStat, rankText, statLabel, statText, withAssists } from '../widgets/stat'
import { watchResult } from './open'
import { ranked, replayKey, starKey, TOP } from './shelf'

const LISTS = ['top', 'recent', 'starred'] as const
const MOST_POINTS = 120

/** The titles of the collections that results were set in, as far as those are still here. */
type Titles = ReadonlyMap<string | undefined, string | undefined>

async function titlesOf(ref: ModeRef, results: readonly Result[]): Promise<Titles> {
  const sets = new Set(results.flatMap(({ set, level }) => (set && level ? [set] : [])))
  const titles = new Map<string, string | undefined>()
  for (const set of sets) titles.set(set, (await levelsOf(await gameOf(ref.game).load(), { ...ref, set }))?.title)
  return titles
}

/** A puzzle that was won more than once in one run has its time counted once. */
function timePlayed(results: readonly Result[]): number {
  const own = results.filter(({ assists }) => !assists?.includes(TAKEOVER))
  const byRun = new Map(own.map(({ id, values }) => [id.replace(/-\d+$/, ''), values.time ?? 0]))
  return [...byRun.values()].reduce((sum, time) => sum + time, 0)
}

/** A run that ended short of its goal has a time, but not one to be read as a result. */
function resultText(ref: ModeRef, result: Result): string {
  const mode = modeOf(ref)
  const short = mode.ranking.best === 'lowest' && result.outcome === 'lost'
  return withAssists(short ? messages().records.unfinished : rankText(mode, result), result)
}

function tableName(ref: ModeRef, { table, level, set }: Result, titles: Titles): string {
  if (set && !titles.get(set)) return messages().records.elsewhere
  if (level !== undefined) return [titles.get(set), messages().level(formatNumber(level))].filter(Boolean).join(' · ')
  const names = Object.entries(modeOf(ref).options ?? {}).flatMap(([name, option]) => (option.ranked ? [name] : []))
  return formatList(names.map((name, index) => optionText(ref.game, name, Number(table.split('-')[index]))))
}

function Table({
  ref,
  results,
  keys,
  titles,
}: {
  titles: Titles
  ref: ModeRef
  results: readonly Result[]
  keys: ReadonlySet<string>
}): JSX.Element {
  const text = messages().records
  return (
    <ol class="ranking">
      {results.map((result) => (
        <li key={result.id}>
          <b>{resultText(ref, result)}</b>
          <span>{tableName(ref, result, titles)}</span>
          <span>{formatDate(result.endedAt)}</span>
          <button
            class="button icon"
            aria-label={text.watch(rankText(modeOf(ref), result))}
            disabled={!keys.has(replayKey(result))}
            onClick={() => void watchResult(result)}
          >
            <Icon name="play" />
          </button>
        </li>
      ))}
    </ol>
  )
}

function ModeRecords({ ref }: { ref: ModeRef }): JSX.Element {
  const text = messages().records
  const all = records.of(ref).sort((a, b) => a.endedAt - b.endedAt)
  const keys = useLoaded(async () => new Set(await blobs.keys()), [blobs.revision]) ?? new Set<string>()
  const titles = useLoaded(() => titlesOf(ref, all), []) ?? new Map()
  const tables = [...new Map(all.map((result) => [result.table, result])).values()].sort(
    (a, b) => (a.level ?? 0) - (b.level ?? 0) || a.table.localeCompare(b.table, 'en', { numeric: true }),
  )
  const [list, setList] = useState<(typeof LISTS)[number]>('top')
  const [at, setAt] = useState(tables.findIndex(({ table }) => table === all.at(-1)?.table))
  const chosen = tables[at]
  if (!chosen)
    return (
      <p class="records empty">
        <Icon name="trophy" />
        {messages().home.unplayed}
      </p>
    )

  const top = ranked(records.inTable(chosen))
  const inTime = top.toSorted((a, b) => a.endedAt - b.endedAt)
  const stat = rankedStat(modeOf(ref))
  const points = inTime.filter((_, index) => (inTime.length - 1 - index) % Math.ceil(inTime.length / MOST_POINTS) === 0)

  const lists = {
    top: top.slice(0, TOP),
    recent: all.slice(-30).reverse(),
    starred: all.filter((result) => keys.has(starKey(result))).reverse(),
  }
  return (
    <div class="records">
      <div>
        <Tabs minor ids={LISTS} chosen={list} label={(id) => text[id]} choose={setList} />
        <Table ref={ref} results={lists[list]} keys={keys} titles={titles} />
      </div>
      <div>
        {tables.length > 1 && (
          <Slider
            label={text.table}
            max={tables.length - 1}
            step={1}
            value={at}
            format={(index) => tableName(ref, tables[index]!, titles)}
            change={setAt}
          />
        )}
        {points.length > 1 && (
          <Chart
            title={statLabel(ref.game, stat)}
            values={points.map(({ values }) => values[stat.name] ?? 0)}
            format={(value) => statText(stat, { [stat.name]: value })}
            ends={[formatDate(inTime[0]!.endedAt), formatDate(inTime.at(-1)!.endedAt)]}
          />
        )}
        <Facts
          facts={[
            [text.runs, formatNumber(all.length)],
            [text.played, formatClock(timePlayed(all))],
          ]}
        />
      </div>
    </div>
  )
}

export function Records(): JSX.Element {
  const first = lastGame.value ?? GAME_IDS[0]!
  const [ref, setPlace] = useState<ModeRef>({ game: first, mode: sitting.value?.mode ?? modesOf(first)[0] })
  const { game, mode } = ref
  return (
    <Dialog class="wide" title={messages().commands['app.records']}>
      <div class="stack" style={{ '--accent': `var(--${gameOf(game).accent})` }}>
        <Tabs
          ids={GAME_IDS}
          chosen={game}
          label={(id) => localised(GAMES[id].title)}
          choose={(id) => setPlace({ game: id, mode: modesOf(id)[0] })}
        />
        <Tabs
          minor
          ids={modesOf(game)}
          chosen={mode}
          label={(id) => modeName({ game, mode: id })}
          choose={(id) => setPlace({ game, mode: id })}
        />
        <ModeRecords key={`${game} ${mode}`} ref={ref} />
        <div class="choices foot">
          <CommandButton command="file.open" label={messages().records.open} />
        </div>
      </div>
    </Dialog>
  )
}
