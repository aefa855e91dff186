import type { Challenge } from '#engine/daily'
import { CUSTOM_OPTIONS, type CustomOptions } from '../rules/custom-options'

const USUAL = Object.fromEntries(Object.entries(CUSTOM_OPTIONS).map(([name, { initial }]) => [name, initial]))

/** These are indexes into `CUSTOM_GOALS`. */
const [LINES_20, LINES_40, TWO_MINUTES, DIG] = [1, 2, 5, 8]

const custom = (options: Partial<CustomOptions>): Challenge => ({
  mode: 'custom-rules',
  options: { ...USUAL, gravity: 1, ...options },
})

export const TWISTS = {
  'no-hold': custom({ goal: LINES_40, hold: 0 }),
  'rising-floor': custom({ goal: TWO_MINUTES, piecesPerRow: 8 }),
  'no-peeking': custom({ goal: LINES_20, previews: 0 }),
  'heavy-pieces': custom({ goal: TWO_MINUTES, gravity: 9 }),
  'bare-hands': custom({ goal: DIG, digRows: 10, hold: 0, previews: 1 }),
  'pot-luck': custom({ goal: LINES_40, randomiser: 3 }),
  'no-shadow': custom({ goal: TWO_MINUTES, ghost: 0 }),
  undertow: custom({ goal: LINES_20, digRows: 4, piecesPerRow: 6 }),
}
