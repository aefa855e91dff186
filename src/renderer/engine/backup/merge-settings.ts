import { isFields, type Fields } from '#shared/stored/document'
import { MAX_BINDINGS, type Settings } from '#shared/stored/settings'
import { isSameValue } from '#shared/stored/settings-patch'
import type { Verdict } from './items'

/** A setting is a field, or one item of a field that is a table. */
export interface SettingItem {
  readonly kind: 'settings'
  readonly verdict: Verdict
  readonly field: keyof Settings
  readonly name?: string
}

type Bindings = Settings['bindings']
type Merged<T> = readonly [value: T, verdict: Verdict]

function keepOurs<T>(ours: T | undefined, theirs: T): Merged<T> {
  if (ours === undefined) return [theirs, 'added']
  return [ours, isSameValue(ours, theirs) ? 'known' : 'left-out']
}

const keepHigher = (ours: number | undefined, theirs: number): Merged<number> =>
  ours !== undefined && ours >= theirs ? [ours, 'known'] : [theirs, 'added']

/** An action gets the buttons of both sides, except those that the player has given to another action here. */
function joinButtons(bindings: Bindings, name: string, theirs: readonly string[]): Merged<string[] | undefined> {
  const ours = bindings[name]
  const game = name.slice(0, name.indexOf('.') + 1)
  const taken = Object.entries(bindings).flatMap(([other, buttons]) =>
    other !== name && other.startsWith(game) ? buttons : [],
  )
  const free = theirs.filter((button) => !taken.includes(button))
  const joined = [...new Set([...(ours ?? []), ...free])].slice(0, MAX_BINDINGS)
  if (theirs.every((button) => joined.includes(button))) return [joined, isSameValue(ours, joined) ? 'known' : 'added']
  // An action that would be left with no button keeps its defaults.
  return [joined.length > 0 ? joined : ours, 'left-out']
}

/** Merges item by item. Returns the settings as they would be, and what becomes of each of the backup's. */
export function mergeSettings(
  ours: Partial<Settings>,
  theirs: Partial<Settings>,
): { settings: Partial<Settings>; items: SettingItem[] } {
  const settings: Fields = structuredClone(ours)
  const items: SettingItem[] = []

  function mergeItem(field: keyof Settings, name: string, value: unknown): Merged<unknown> {
    if (field === 'bindings') return joinButtons(ours.bindings ?? {}, name, value as string[])
    if (field === 'milestones') return keepHigher(ours.milestones?.[name], value as number)
    return keepOurs((ours[field] as Fields | undefined)?.[name], value)
  }

  for (const [field, value] of Object.entries(theirs) as [keyof Settings, unknown][]) {
    if (!isFields(value)) {
      const [merged, verdict] = keepOurs(ours[field], value)
      settings[field] = merged
      items.push({ kind: 'settings', field, verdict })
      continue
    }
    const table = (settings[field] ??= {}) as Fields
    for (const [name, item] of Object.entries(value)) {
      const [merged, verdict] = mergeItem(field, name, item)
      if (merged !== undefined) table[name] = merged
      items.push({ kind: 'settings', field, name, verdict })
    }
  }
  return { settings, items }
}
