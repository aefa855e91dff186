import type { Report } from '#engine/review/judge'
import { boardFor, isPuzzle } from '../player'
import { READING_SHARE, type BlocksRecording, type Turn } from '../turns'
import { INCIDENT_TURNS, type Finding } from './finding'
import { perfectClearFinding, problemFindings } from './perfect-clear'
import { pressFinding } from './presses'
import { puzzleFindings } from './puzzle'
import { apparentLoss, MIN_LOSS, SERIOUS_LOSS, stackFindings } from './stack'
import { weightsOf } from './weights'

/** Only this many turns are judged, from the last one back, and only the most suspect of them are searched. */
const MAX_TURNS = 3000
const MAX_SEARCHES = 20
const SEARCHING_SHARE = 0.4
/** A mistake that closely follows a large one counts for this share, so that the cause is reported first. */
const AFTERMATH_SHARE = 0.7

/** Returns a list for each suspect turn, of the better ways to play it. Each list has the way to show first. */
export function findingsOf(recording: BlocksRecording, turns: readonly Turn[], report: Report): Finding[][] {
  const { state } = recording.ended
  if (isPuzzle(state)) return puzzleFindings(recording, turns, report).map((finding) => [finding])
  if (boardFor(state, recording.player).ruleSet.randomiser === 'none')
    return problemFindings(recording, turns, report).map((finding) => [finding])

  if (turns.length > MAX_TURNS) report.gaveUp(0)
  const judged = [...turns.keys()].slice(-MAX_TURNS)
  const weights = weightsOf(recording, turns)
  const suspects = judged
    .map((index) => ({ index, loss: apparentLoss(turns[index]!) }))
    .filter(({ loss }) => loss >= MIN_LOSS / 2)
    .sort((a, b) => b.loss * weights[b.index]! - a.loss * weights[a.index]!)
    .slice(0, MAX_SEARCHES)
  const found = suspects.map(({ index }, done) => {
    report.progress(READING_SHARE + (SEARCHING_SHARE * done) / suspects.length)
    return stackFindings(turns, index)
  })
  const isAftermath = ({ index, cost }: Finding): boolean =>
    found.some(
      ([cause]) =>
        cause && cause.index < index && cause.index >= index - INCIDENT_TURNS && cause.cost > AFTERMATH_SHARE * cost,
    )
  const searched = found.map((ways) =>
    ways.map((finding) => {
      const { index, kind, cost, serious } = finding
      // A chance to score is lost for good, however near the end is.
      const weight = Math.max(weights[index]!, Number(kind.startsWith('missed')))
      // Even a smaller loss is serious on the way to a top-out.
      const ledToTopOut = weight > 1 && cost * weight >= SERIOUS_LOSS
      return {
        ...finding,
        cost: cost * weight * (isAftermath(finding) ? AFTERMATH_SHARE : 1),
        serious: ledToTopOut || (serious && weight >= 1),
      }
    }),
  )
  const others = judged.flatMap((index) => [
    pressFinding(turns, index, weights[index]!),
    perfectClearFinding(turns, index),
  ])
  return [...searched, ...others.map((finding) => (finding ? [finding] : []))].filter(({ length }) => length > 0)
}
