// A drill's schedule is worked out from the names of its files. Home therefore reads no file, and backups merge easily.
import { isGameId, type GameId } from '#shared/games'

/** A drill comes back after these numbers of days: with no pass yet, after one pass, and after two in a row. */
const DAYS_BETWEEN = [1, 3, 7]
export const PASSES_TO_MASTER = DAYS_BETWEEN.length
const DAY_MS = 86_400_000

/** The keys of drills and of their tries begin with this. */
export const DRILL_FILES = 'library/drill'
const DRILL_KEY = /^library\/drill\.(([a-z]+)\.([a-f0-9]+)\.(\d{4}-\d\d-\d\d))\.json\.gz$/
const TRY_KEY = /^library\/drill-try\.([a-f0-9]+)\.(\d{4}-\d\d-\d\d)\.(passed|missed)\.gz$/

export interface ScheduledDrill {
  readonly id: string
  readonly game: GameId
  /** The drill's document has this id, which also holds the day on which it was kept. */
  readonly document: string
  readonly passes: number
  /** A drill is due once this is 0. A mastered one has none. */
  readonly daysLeft?: number
  /** These are all of the drill's files. */
  readonly keys: readonly string[]
}

export const drillDocument = (game: GameId, id: string, day: string): string => `${game}.${id}.${day}`

/** A try is an empty file. */
export const tryKey = (id: string, day: string, passed: boolean): string =>
  `library/drill-try.${id}.${day}.${passed ? 'passed' : 'missed'}.gz`

/** A drill that was kept on two days has two files, and one id. */
export const drillIdsIn = (keys: readonly string[]): Set<string> =>
  new Set(keys.flatMap((key) => DRILL_KEY.exec(key)?.[3] ?? []))

export const isDue = ({ daysLeft }: ScheduledDrill): boolean => daysLeft === 0

/** Returns the drills among some blobs' keys, the soonest due first. */
export function scheduleOf(keys: readonly string[], today: string): ScheduledDrill[] {
  const sorted = keys.toSorted()
  const tries = sorted.map((key) => TRY_KEY.exec(key)).filter((match) => match !== null)
  const drills = new Map<string, ScheduledDrill>()
  for (const key of sorted) {
    const [, document = '', game = '', id = '', keptOn = ''] = DRILL_KEY.exec(key) ?? []
    if (!isGameId(game)) continue
    const own = tries.filter((match) => match[1] === id)
    const sinceMiss = own.slice(own.findLastIndex((match) => match[3] === 'missed') + 1)
    const passes = Math.min(sinceMiss.length, PASSES_TO_MASTER)
    const gap = DAYS_BETWEEN[passes]
    const waited = (Date.parse(today) - Date.parse(own.at(-1)?.[2] ?? keptOn)) / DAY_MS
    // A clock that was once set far ahead must not hide a drill for ever.
    const daysLeft = gap && (waited >= 0 ? Math.max(0, gap - waited) : 0)
    const earlierKeys = drills.get(id)?.keys ?? own.map(([name]) => name)
    drills.set(id, { id, game, document, passes, daysLeft, keys: [...earlierKeys, key] })
  }
  return [...drills.values()].sort((a, b) => (a.daysLeft ?? Number.MAX_VALUE) - (b.daysLeft ?? Number.MAX_VALUE))
}
