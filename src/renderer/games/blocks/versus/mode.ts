import type { Mode, ModeOption } from '#engine/mode'
import { range } from '#engine/rules/numbers'
import { HANDICAPS, MAX_FIRST_TO, STRENGTH_COUNT } from '../rules/match-options'
import { FASTEST, LINES, SCORE, STOPWATCH } from '../stats'

const ATTACK = { name: 'attack' }
const FIRST_TO = { values: range(1, MAX_FIRST_TO), initial: 2 }

const strengthUpTo = (last: number): ModeOption => ({ values: range(1, last), initial: 2, ranked: true })

export const versusMode: Mode = {
  rulesVersion: 2,
  ranking: FASTEST,
  hud: [ATTACK, LINES, SCORE],
  summary: [STOPWATCH, ATTACK, LINES],
  options: { strength: strengthUpTo(STRENGTH_COUNT), firstTo: { ...FIRST_TO, ranked: true } },
  earlier: { 1: { options: { strength: strengthUpTo(5) } } },
  forTwo: {
    ranking: { by: 'total', best: 'highest' },
    hud: [{ name: 'round' }],
    summary: [{ name: 'time', format: 'clock' }],
    options: { firstTo: FIRST_TO },
    playerHud: [{ name: 'roundsWon', outOf: 'firstTo' }, LINES, SCORE],
    playerSummary: [{ name: 'roundsWon' }, ATTACK, LINES, SCORE],
    playerOptions: HANDICAPS,
  },
}
