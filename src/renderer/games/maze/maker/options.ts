import { onOrOff, type Numbers, type ModeOption } from '#engine/mode'
import { range } from '#engine/rules/numbers'
import { MAX_CELLS, MAX_LOOPS, MIN_CELLS } from '../rules/limits'

const SIDES = range(MIN_CELLS, MAX_CELLS)

const hidden = (option: ModeOption): ModeOption => ({ ...option, hidden: true })
/** A run from the first release has no value for these ideas, which then counts as off. */
const ADDED_IDEA = hidden({ ...onOrOff(0), implied: 0 })

/** These options are hidden from the shell's steppers, because the maker dialog sets them. */
export const CUSTOM_OPTIONS = {
  width: hidden({ values: SIDES, initial: 16, ranked: true }),
  height: hidden({ values: SIDES, initial: 11, ranked: true }),
  // Home loads this file, so it does not import `ALGORITHM_NAMES` and `OUTLINE_NAMES`, which the values index.
  algorithm: hidden({ values: range(0, 5), initial: 1 }),
  loops: hidden({ values: range(0, MAX_LOOPS, 5), initial: 0 }),
  dark: hidden(onOrOff(0)),
  keys: hidden(onOrOff(0)),
  ice: hidden(onOrOff(0)),
  portals: hidden(onOrOff(0)),
  // A challenge code lists the values in this order, so a new option goes last.
  outline: hidden({ values: range(0, 6), initial: 0, implied: 0 }),
  bridges: ADDED_IDEA,
  switches: ADDED_IDEA,
  hunter: ADDED_IDEA,
}

export const DEFAULT_OPTIONS: Numbers = Object.fromEntries(
  Object.entries(CUSTOM_OPTIONS).map(([name, { initial }]) => [name, initial]),
)
