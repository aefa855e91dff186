import * as v from 'valibot'

export const Name = v.pipe(v.string(), v.maxLength(100))
export const Finite = v.pipe(v.number(), v.finite())
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
