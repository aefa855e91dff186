// Settings are stored as changes to single items, so that two windows never undo each other's.
import * as v from 'valibot'
import { isFields, type Fields } from './document'
import { Name } from './scalars'
import { SettingsSchema, type Settings } from './settings'

export const SettingsPatchSchema = v.object({
  /** A field that is a table, such as `bindings`, has only its changed items here. */
  set: v.partial(SettingsSchema),
  /** These items are removed before any is set. */
  removed: v.array(v.tuple([Name, Name])),
})
export type SettingsPatch = v.InferOutput<typeof SettingsPatchSchema>

export const NO_CHANGES: SettingsPatch = { set: {}, removed: [] }

/** Returns the patch that sets all of these, and removes nothing. */
export const patchSetting = (set: Partial<Settings>): SettingsPatch => ({ set, removed: [] })

export function applyPatch(settings: Partial<Settings>, { set, removed }: SettingsPatch): Partial<Settings> {
  const fields: Fields = structuredClone(settings)
  for (const [name, item] of removed) if (isFields(fields[name])) delete fields[name][item]
  for (const [name, value] of Object.entries(set))
    fields[name] = isFields(value) && isFields(fields[name]) ? { ...fields[name], ...value } : value
  return fields
}

export const joinPatches = (first: SettingsPatch, second: SettingsPatch): SettingsPatch => ({
  set: applyPatch(first.set, second),
  removed: [...first.removed, ...second.removed],
})

/** Returns the patch that gives the fields of `changes` their new values. */
export function patchOf(settings: Partial<Settings>, changes: Partial<Settings>): SettingsPatch {
  const set: Fields = {}
  const removed: SettingsPatch['removed'] = []
  for (const [name, value] of Object.entries<unknown>(changes)) {
    const before = (settings as Fields)[name]
    if (isFields(value) && isFields(before)) {
      set[name] = Object.fromEntries(Object.entries(value).filter(([item, each]) => !isSameValue(each, before[item])))
      for (const item of Object.keys(before)) if (!(item in value)) removed.push([name, item])
    } else set[name] = value
  }
  return { set, removed }
}

export const isSameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)
