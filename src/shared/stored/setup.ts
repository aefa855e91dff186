import * as v from 'valibot'
import { KeyPart, Name } from './scalars'

/** No game's setup nests more than two deep, and one that nests by thousands cannot be written or copied. */
const MAX_DEPTH = 8

const nestsWithin = (value: unknown, depth: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth > 0 && Object.values(value).every((child) => nestsWithin(child, depth - 1)))

/** Every stored setup passes this. The game's rules check its fields when a run starts from it. */
export const StoredSetup = v.custom<unknown>((setup) => nestsWithin(setup, MAX_DEPTH), 'Expected a shallow setup')

export const StoredLevel = v.object({
  number: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  id: KeyPart,
  set: v.optional(KeyPart),
  setTitle: v.optional(Name),
})
