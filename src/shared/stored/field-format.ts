import * as v from 'valibot'
import type { Fields, Format, Migration } from './document'

/** Returns the format of a flat record in which a bad field costs no other. A field that was never set is left out. */
export function fieldFormat<T extends Fields>(
  schemas: { readonly [Name in keyof T]: v.GenericSchema<unknown, T[Name]> },
  migrations: readonly Migration[],
): Format<Partial<T>> {
  return {
    migrations,
    empty: {},
    verify(fields) {
      const value: Partial<T> = {}
      let whole = true
      for (const name in schemas) {
        if (fields[name] === undefined) continue
        const parsed = v.safeParse(schemas[name], fields[name])
        if (parsed.success) value[name] = parsed.output
        else whole = false
      }
      return { value, whole }
    },
    merge: (preferred, other) => ({ ...other, ...preferred }),
    fields: (value) => value,
  }
}
