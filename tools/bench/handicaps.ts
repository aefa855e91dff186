import { TWO_PLAYER_TRIALS } from '../two-players'
import type { Reporter } from './support/measure'

export default async (report: Reporter): Promise<void> => {
  for (const [, trials] of TWO_PLAYER_TRIALS) await trials.reportHandicaps(report)
}
