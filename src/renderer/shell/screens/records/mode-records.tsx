import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { formatClock, formatNumber } from '#engine/locale'
import { rank, TAKEOVER } from '#engine/ranking'
import { useLoaded } from '#engine/use-loaded'
import { earliestFirst, runIdOf, tableKey, type Result } from '#shared/stored/results'
import { Facts } from '#widgets/facts'
import { Slider } from '#widgets/setting-rows'
import { Tabs } from '#widgets/tabs'
import { useApp } from '../../app/context'
import type { OpenedProfile } from '../../app/profiles'
import { TOP_RESULTS } from '../../app/replays/prune-replays'
import { canRace } from '../../app/replays/race'
import { modeIn, modeOf, type ModeRef } from '../../app/runs/modes'
import { rankText, withAssists } from '../../widgets/stat'
import { Habit } from './habit'
import { ProgressChart } from './progress-chart'
import { NoResults, ResultRow } from './result-row'
import { compareTables, tableName, tablesLabel, titlesOf } from './tables'
import { recordsText } from './text'
import { useResults, type ListedResults } from './use-results'

const LISTS = ['top', 'recent', 'starred'] as const
const RECENT_RESULTS = 30

/** A puzzle that was won more than once in one run has its time counted once. */
function timePlayed(results: readonly Result[]): number {
  const own = results.filter(({ assists }) => !assists?.includes(TAKEOVER))
  const byRun = new Map(own.map((result) => [runIdOf(result), result.values.time ?? 0]))
  return [...byRun.values()].reduce((sum, time) => sum + time, 0)
}

/** A run that ended short of its goal has a time, but not one to be read as a result. */
function resultText(modeRef: ModeRef, result: Result): string {
  const mode = modeIn(modeRef, result)
  const short = mode.ranking.best === 'lowest' && result.outcome === 'lost'
  return withAssists(short ? recordsText().unfinished : rankText(mode, result), result)
}

/** Returns the top ten, and then the best of anybody who is not in it, so that one strong player hides nobody. */
function topOf(ranked: readonly Result[], { ownerOf }: ListedResults): Result[] {
  const seen = new Set<OpenedProfile>()
  return ranked.filter((result, place) => {
    const isOwnersBest = !seen.has(ownerOf(result))
    seen.add(ownerOf(result))
    return place < TOP_RESULTS || isOwnersBest
  })
}

/** Shows the rankings of a mode, with all of `people` in each. */
export function ModeRecords({ modeRef, people }: { modeRef: ModeRef; people: readonly OpenedProfile[] }): JSX.Element {
  const { runs, loader } = useApp()
  const text = recordsText()
  const shown = useResults(people, modeRef)
  const all = shown.results.toSorted(earliestFirst)
  const titles = useLoaded(() => titlesOf(runs, modeRef, all), [people.length]) ?? new Map()
  const gameModule = useLoaded(() => loader.gameModule(modeRef.game).catch(() => undefined), [])
  const tables = [...new Map(all.map((result) => [tableKey(result), result])).values()].sort((a, b) =>
    compareTables(modeRef, a, b),
  )
  const [list, setList] = useState<(typeof LISTS)[number]>('top')
  const [chosenKey, setChosenKey] = useState<string>()
  const chosen = tables.find((table) => tableKey(table) === chosenKey) ?? tables.find((table) => table === all.at(-1))
  if (!chosen) return <NoResults />

  const isEveryone = people.length > 1
  const key = tableKey(chosen)
  const hasLongNames = modeOf(modeRef).presets !== undefined
  const hasNoOptions = chosen.board === undefined && Object.keys(chosen.options).length === 0
  // A lone table with no options, or with a long name, is named once and not on each row.
  const isPlain = tables.length === 1 && (hasNoOptions || hasLongNames)
  // Where rows are crowded already, the slider that chooses a ranking's table is left to name it.
  const isNamedBySlider = (isEveryone || hasLongNames) && tables.length > 1
  const plainName = isPlain && tableName(modeRef, chosen, titles)
  const { unaided, assisted } = rank(
    all.filter((result) => tableKey(result) === key),
    modeIn(modeRef, chosen).ranking,
  )
  const lists = {
    top: topOf(unaided, shown),
    recent: all.slice(-RECENT_RESULTS).reverse(),
    starred: all.filter(shown.isStarred).reverse(),
  }
  const rows = (results: readonly Result[], ranked?: readonly Result[]): JSX.Element => (
    <ol class="ranking">
      {results.map((result) => (
        <ResultRow
          key={result.id}
          result={result}
          shown={shown}
          place={ranked && ranked.indexOf(result) + 1}
          text={resultText(modeRef, result)}
          value={rankText(modeIn(modeRef, result), result)}
          detail={isPlain || (ranked && isNamedBySlider) ? undefined : tableName(modeRef, result, titles)}
          namesOwner={isEveryone}
          canRace={isEveryone && gameModule && canRace({ ...modeRef, gameModule })}
        />
      ))}
    </ol>
  )
  return (
    <div class="records">
      <div>
        <Tabs minor ids={LISTS} chosen={list} label={(id) => text[id]} choose={setList} />
        {rows(lists[list], list === 'top' ? unaided : undefined)}
        {list === 'top' && assisted.length > 0 && (
          <>
            <h3>{text.assisted}</h3>
            {rows(topOf(assisted, shown), assisted)}
          </>
        )}
      </div>
      <div class={hasLongNames ? 'long-names' : undefined}>
        {tables.length > 1 && (
          <Slider
            label={tablesLabel(modeRef)}
            max={tables.length - 1}
            step={1}
            value={tables.indexOf(chosen)}
            format={(index) => tableName(modeRef, tables[index]!, titles)}
            change={(index) => setChosenKey(tableKey(tables[index]!))}
          />
        )}
        {/* A line through several people's results would show nobody's progress. */}
        {!isEveryone && (
          <ProgressChart
            modeRef={modeRef}
            results={unaided.length > 0 ? unaided : assisted}
            trends={modeRef.players ? [] : gameModule?.trends?.(modeRef.mode)}
          />
        )}
        <Facts
          facts={[
            ...(plainName ? [[tablesLabel(modeRef), plainName] as const] : []),
            [text.runs, formatNumber(all.length)],
            [text.played, formatClock(timePlayed(all))],
          ]}
        />
        {!isEveryone && !modeRef.players && <Habit game={modeRef.game} />}
      </div>
    </div>
  )
}
