import { clamp } from '../rules/numbers'
import type { Claim, RunHighlight, Judge, Report } from './judge'
import { isHumanPace, measure } from './proof'
import type { Recording, RunPoint } from './recording'
import { findRescue, isLost } from './rescue'
import { EMPTY_REVIEW, MAX_MISTAKES, type BestMoment, type Mistake, type Review } from './review'

/** The examination takes this share of the progress, and a rescue takes the rest. */
const EXAMINATION_SHARE = 0.85
/** Progress is told in steps of at least this. */
const PROGRESS_STEP = 0.02
const CURVE_POINTS = 240

/** Returns the mistake if the rules bear a claim out: its line is legal, is not too fast and does better. */
function prove(judge: Judge, recording: Recording, { line, ...claim }: Claim): Mistake | undefined {
  const { player, log, time } = recording
  const [asPlayed, asClaimed] = [recording.runAt(claim.from), recording.runAt(claim.from)]
  const snapshot = asPlayed.snapshot()
  const better = measure(asClaimed, judge.trial(asClaimed, claim.detail, player), line)
  if (!better || !isHumanPace(better.inputs, player)) return undefined
  const played = measure(asPlayed, judge.trial(asPlayed, claim.detail, player), log.slice(claim.from.inputs), time)
  if (!played || better.result.score <= played.result.score) return undefined
  return { ...claim, type: 'mistake', snapshot, played, better }
}

function bestMomentOf(recording: Recording, { until, ...highlight }: RunHighlight): BestMoment {
  const inputs = recording.log.slice(highlight.from.inputs).filter(({ time }) => time <= until)
  const played = { inputs, until: Math.min(until, recording.time) }
  return { ...highlight, type: 'best', snapshot: recording.runAt(highlight.from).snapshot(), played }
}

/** Reviews a run, and passes each stage of the review to `onChange`. Throws a `DesyncError`. */
export function reviewRun(judge: Judge, recording: Recording, onChange?: (review: Review) => void): Review {
  let review: Review = EMPTY_REVIEW
  let highlight: RunHighlight | undefined
  const turns: RunPoint[] = []
  const unknown: number[] = []
  /** Each stretch of the curve keeps its lowest point, so that a brief danger is not lost. */
  const curve = new Map<number, readonly [number, number]>()

  function change(changes: Partial<Review>): void {
    review = { ...review, ...changes, curve: [...curve.values()].sort(([a], [b]) => a - b), unknown: [...unknown] }
    onChange?.(review)
  }
  function setProgress(progress: number): void {
    if (progress >= review.progress + PROGRESS_STEP) change({ progress: Math.min(progress, 1 - PROGRESS_STEP) })
  }

  const report: Report = {
    get costToBeat() {
      return review.mistakes[MAX_MISTAKES - 1]?.cost ?? 0
    },
    mistake(claim) {
      const sameTime = review.mistakes.find(({ time }) => time === claim.time)
      const mistake = claim.cost > (sameTime?.cost ?? report.costToBeat) && prove(judge, recording, claim)
      if (!mistake) return false
      const mistakes = [...review.mistakes.filter((each) => each !== sameTime), mistake]
      change({ mistakes: mistakes.sort((a, b) => b.cost - a.cost).slice(0, MAX_MISTAKES) })
      return true
    },
    highlight: (latest) => (highlight = latest),
    standing(time, value) {
      const stretch = Math.floor((CURVE_POINTS * time) / Math.max(1, recording.time))
      if (value <= (curve.get(stretch)?.[1] ?? Infinity)) curve.set(stretch, [time, clamp(value, 0, 1)])
    },
    turn: (point) => turns.push(point),
    gaveUp: (time) => unknown.push(time),
    progress: (share) => setProgress(share * EXAMINATION_SHARE),
  }

  judge.examine(recording, report)
  const onRescueProgress = (share: number): void => setProgress(EXAMINATION_SHARE + share * (1 - EXAMINATION_SHARE))
  let rescue: Review['rescue']
  if (isLost(judge, recording)) rescue = findRescue(judge, recording, turns, onRescueProgress) ?? 'unknown'
  change({ best: highlight && bestMomentOf(recording, highlight), rescue, progress: 1 })
  return review
}
