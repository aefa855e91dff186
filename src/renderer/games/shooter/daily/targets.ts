import { roundScore, type TargetSetter } from '#engine/daily'
import { EXPERT, flyUntil } from '../bot/autopilot'
import type { State } from '../campaign/state'

/** Each target is what the autopilot has scored after this long. */
const FLIGHT_MS = [45_000, 100_000, 180_000]

export const targetsOf: TargetSetter<State> = (run) => {
  const [bronze = 0, silver = 0, gold = 0] = FLIGHT_MS.map((time) => {
    flyUntil(run, time, EXPERT)
    return roundScore(run.values.score!)
  })
  return { by: 'score', bronze, silver, gold }
}
