import * as v from 'valibot'

/** A `Date` holds little more than this. */
const MAX_TIMESTAMP = 8e15

/** A timestamp is in milliseconds since 1970. An order is counted on the same scale. */
export const Timestamp = v.custom<number>(
  (input) => Number.isInteger(input) && Number(input) >= 0 && Number(input) <= MAX_TIMESTAMP,
  'Expected a timestamp',
)

/**
 * Returns an order after `highest`, whatever the clock says. It jumps ahead to the clock's time, so that what two
 * devices have counted falls into a sensible order when it is merged.
 */
export const nextOrder = (highest: number): number => Math.min(MAX_TIMESTAMP, Math.max(highest + 1, Date.now()))
