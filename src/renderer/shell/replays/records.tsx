import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { formatClock, formatDate, formatList, formatNumber, localised, words } from '#engine/locale'
import { useLoaded } from '#engine/use-loaded'
import { GAME_IDS, GAMES, modesOf } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { Chart } from '#widgets/chart'
import { Facts } from '#widgets/facts'
import { Icon } from '#widgets/icon'
import { Slider } from '#widgets/setting-rows'
import { Tabs } from '#widgets/tabs'
import { gameOf } from '../../games'
import { lastGame, sitting } from '../state/arcade'
import { records, shelf } from '../state/profile'
import { modeOf, type Place } from '../state/progress'
import { Dialog } from '../widgets/dialog'
import { modeName, optionText, rankedStat, rankText, statLabel, statText, withAssists } from '../widgets/stat'
import { watchResult } from './open'
import { ranked, replayKey, starKey, TOP } from './shelf'

const LISTS = ['top', 'recent', 'starred'] as const
const MOST_POINTS = 120

function tableName(place: Place, { table, level }: Result): string {
  if (level !== undefined) return words().level(formatNumber(level))
  const names = Object.entries(modeOf(place).options ?? {}).flatMap(([name, option]) => (option.ranked ? [name] : []))
  return formatList(names.map((name, index) => optionText(place.game, name, Number(table.split('-')[index]))))
}

function Table({
  place,
  results,
  keys,
}: {
  place: Place
  results: readonly Result[]
  keys: ReadonlySet<string>
}): JSX.Element {
  const text = words().records
  return (
    <ol class="ranking">
      {results.map((result) => (
        <li key={result.id}>
          <b>{withAssists(rankText(modeOf(place), result), result)}</b>
          <span>{tableName(place, result)}</span>
          <span>{formatDate(result.endedAt)}</span>
          <button
            class="button icon"
            aria-label={text.watch(rankText(modeOf(place), result))}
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

function ModeRecords({ place }: { place: Place }): JSX.Element {
  const text = words().records
  const all = records.of(place).sort((a, b) => a.endedAt - b.endedAt)
  const keys = useLoaded(async () => new Set(await shelf.keys()), [shelf.revision]) ?? new Set<string>()
  const tables = [...new Map(all.map((result) => [result.table, result])).values()].sort(
    (a, b) => (a.level ?? 0) - (b.level ?? 0) || a.table.localeCompare(b.table, 'en', { numeric: true }),
  )
  const [list, setList] = useState<(typeof LISTS)[number]>('top')
  const [at, setAt] = useState(tables.findIndex(({ table }) => table === all.at(-1)?.table))
  const chosen = tables[at]
  if (!chosen) return <p>{words().home.unplayed}</p>

  const top = ranked(records.inTable(chosen))
  const inTime = top.toSorted((a, b) => a.endedAt - b.endedAt)
  const stat = rankedStat(modeOf(place))
  const points = inTime.filter((_, index) => (inTime.length - 1 - index) % Math.ceil(inTime.length / MOST_POINTS) === 0)
  const played = all
    .filter(({ assists }) => !assists?.includes('practice'))
    .reduce((sum, { values }) => sum + (values.time ?? 0), 0)
  const lists = {
    top: top.slice(0, TOP),
    recent: all.slice(-30).reverse(),
    starred: all.filter((result) => keys.has(starKey(result))).reverse(),
  }
  return (
    <div class="records">
      <div>
        <Tabs minor ids={LISTS} chosen={list} label={(id) => text[id]} choose={setList} />
        <Table place={place} results={lists[list]} keys={keys} />
      </div>
      <div>
        {tables.length > 1 && (
          <Slider
            label={text.table}
            most={tables.length - 1}
            step={1}
            value={at}
            format={(index) => tableName(place, tables[index]!)}
            change={setAt}
          />
        )}
        {points.length > 0 && (
          <Chart
            title={statLabel(place.game, stat)}
            values={points.map(({ values }) => values[stat.name] ?? 0)}
            format={(value) => statText(stat, { [stat.name]: value })}
            ends={[formatDate(inTime[0]!.endedAt), formatDate(inTime.at(-1)!.endedAt)]}
          />
        )}
        <Facts
          facts={[
            [text.runs, formatNumber(all.length)],
            [text.played, formatClock(played)],
          ]}
        />
      </div>
    </div>
  )
}

export function Records(): JSX.Element {
  const first = lastGame.value ?? GAME_IDS[0]!
  const [place, setPlace] = useState<Place>({ game: first, mode: sitting.value?.mode ?? modesOf(first)[0] })
  const { game, mode } = place
  return (
    <Dialog class="wide" title={words().commands['app.records']}>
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
        <ModeRecords key={`${game} ${mode}`} place={place} />
      </div>
    </Dialog>
  )
}
