// These functions name and order the tables that a mode's results are ranked in.
import { formatList, formatNumber, messages } from '#engine/locale'
import type { Numbers } from '#engine/mode'
import type { Result } from '#shared/stored/results'
import { modeOf, newestRules, withImplied, type ModeRef } from '../../app/runs/modes'
import type { Runs } from '../../app/runs/runs'
import { editionName, optionText, twistName } from '../../widgets/names'
import { optionsSummary } from '../../widgets/options-summary'
import { statLabel } from '../../widgets/stat'
import { recordsText } from './text'

/** This maps each collection that has results to its title, if the collection is still in the library. */
type Titles = ReadonlyMap<string | undefined, string | undefined>

export async function titlesOf(runs: Runs, modeRef: ModeRef, results: readonly Result[]): Promise<Titles> {
  const sets = new Set(results.flatMap(({ set, level }) => (set && level ? [set] : [])))
  const titles = new Map<string, string | undefined>()
  for (const set of sets) titles.set(set, (await runs.levelsOf({ ...modeRef, set }))?.title)
  return titles
}

function optionsName(modeRef: ModeRef, rules: number, stored: Numbers): string {
  const { options: offered = {}, presets } = modeOf(modeRef, rules)
  const options = withImplied(modeRef, rules, stored)
  if (presets) return optionsSummary(modeRef, options)
  return formatList(
    Object.entries(offered).flatMap(([name, { ranked, twists }]) => {
      const value = options[name]
      if (!ranked || value === undefined) return []
      if (!twists) return optionText(modeRef.game, name, value)
      const id = twists[value - 1]
      return id ? twistName(modeRef.game, id) : []
    }),
  )
}

/** Tables that differ in one option alone are chosen under that option's name. */
export function tablesLabel(modeRef: ModeRef): string {
  const [only, ...others] = Object.entries(modeOf(modeRef).options ?? {}).filter(([, { ranked }]) => ranked)
  return only && others.length === 0 ? statLabel(modeRef.game, { name: only[0] }) : recordsText().table
}

export function tableName(modeRef: ModeRef, { rules, options, level, set }: Result, titles: Titles): string {
  if (set && !titles.get(set)) return recordsText().elsewhere
  const name = level === undefined ? optionsName(modeRef, rules, options) : messages().level(formatNumber(level))
  const version =
    rules < newestRules(modeRef) && (editionName(modeRef, rules) ?? messages().olderRules(formatNumber(rules)))
  return [titles.get(set), name, version].filter(Boolean).join(' · ')
}

/** Tables are listed by level, or else by the values of their options in the mode's order. */
export function compareTables(modeRef: ModeRef, a: Result, b: Result): number {
  const names = Object.keys(modeOf(modeRef, a.rules).options ?? {})
  const text = ({ board, rules, options }: Result): string =>
    board ?? names.flatMap((name) => withImplied(modeRef, rules, options)[name] ?? []).join('-')
  return b.rules - a.rules || (a.level ?? 0) - (b.level ?? 0) || text(a).localeCompare(text(b), 'en', { numeric: true })
}
