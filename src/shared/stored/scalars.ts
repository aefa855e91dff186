import * as v from 'valibot'

// Each of these is one test and not a pipe of tests, because a launch checks tens of thousands.
export const Name = v.custom<string>((input) => typeof input === 'string' && input.length <= 100, 'Expected a name')
export const Finite = v.custom<number>(Number.isFinite, 'Expected a finite number')
export const Count = v.custom<number>((input) => Number.isSafeInteger(input) && Number(input) >= 0, 'Expected a count')

/** This becomes a part of the key that something is stored under. */
export const KeyPart = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/))

/** A day is written as `2026-12-25`. */
export const Day = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => Number.isFinite(Date.parse(day))),
)
