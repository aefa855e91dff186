import { roundScore, type TargetSetter } from '#engine/daily'
import { Run } from '#engine/session/run'
import { playOut } from '../bot/match'
import type { Strength } from '../bot/strengths'
import { CUSTOM_GOALS } from '../rules/custom-options'
import type { State } from '../rules/state'

/** Gold is a keen player's pace. If the first bot tops out, one that looks further has a try. */
const BOTS: readonly Strength[] = [
  { width: 4, depth: 3, noise: 0, pieceMs: 800 },
  { width: 20, depth: 6, noise: 0, pieceMs: 800 },
]
const GIVE_UP_MS = 600_000
const TIME_STEP_MS = 5000

const roundTime = (time: number): number => Math.ceil(time / TIME_STEP_MS) * TIME_STEP_MS

/** Each lesser target is this multiple of the bot's result, which is the gold one. */
const SCORE_FACTORS = { bronze: 0.15, silver: 0.4 }
const TIME_FACTORS = { bronze: 3.5, silver: 1.8 }

export const targetsOf: TargetSetter<State> = ({ rules, header }) => {
  const isForScore = CUSTOM_GOALS[header.options?.goal ?? 0]?.kind === 'deadline'
  for (const bot of BOTS) {
    const run = new Run(rules, header)
    playOut(run, [{ ...bot, neverHolds: header.options?.hold === 0 }], () => run.time > GIVE_UP_MS)
    const { score = 0 } = run.values
    if (run.outcome !== 'won' && !(isForScore && bot === BOTS.at(-1))) continue
    return isForScore
      ? {
          by: 'score',
          bronze: roundScore(SCORE_FACTORS.bronze * score),
          silver: roundScore(SCORE_FACTORS.silver * score),
          gold: roundScore(score),
        }
      : {
          by: 'time',
          bronze: roundTime(TIME_FACTORS.bronze * run.time),
          silver: roundTime(TIME_FACTORS.silver * run.time),
          gold: roundTime(run.time),
        }
  }
  throw new Error('No bot could finish the challenge')
}
