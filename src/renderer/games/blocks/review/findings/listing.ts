import type { Claim, Report } from '#engine/review/judge'
import { steps } from '#engine/review/recording'
import { hasWon, SAFE_MS } from '#engine/review/rescue'
import { MAX_MISTAKES } from '#engine/review/review'
import type { Run } from '#engine/session/run'
import { playOn } from '../autoplay/play-on'
import type { Detail } from '../detail'
import type { BlocksRecording, Turn } from '../turns'
import { claimOf, INCIDENT_TURNS, type Finding } from './finding'

/** Each listed mistake of a kind makes another of that kind count for this share, so that the lessons differ. */
const REPEAT_SHARE = 0.6
/** This many lines are turned into key presses at most, and this many are played on to see whether they save a lost run. */
const MAX_CLAIMS = 40
const MAX_RESCUES = 4
/** A mistake that came longer than this before the end is not played on, since that would take too long. */
const LONGEST_TEST_MS = 90_000

function isSameIncident(turns: readonly Turn[], a: Finding, b: Finding): boolean {
  const [first, last] = [Math.min(a.index, b.index), Math.max(a.index, b.index)]
  // After an undo, the same position may come up again much later.
  const [one, other] = [a, b].map(({ index }) => turns[index]!.position.well.join())
  const isNear = last - first <= INCIDENT_TURNS && turns.slice(first + 1, last + 1).every(({ followsOn }) => followsOn)
  return isNear || one === other
}

/** Returns whether two findings would give the same advice on keys, which need be given only once. */
function isSameHabit(a: Finding, b: Finding): boolean {
  const [one, other] = [a, b].map(({ plan }) => JSON.stringify({ ...plan[0]!.target, y: 0 }))
  return a.kind === 'wasted-presses' && b.kind === a.kind && one === other
}

function savesRun(recording: BlocksRecording, { from, line }: Claim<Detail>): boolean {
  const run = recording.runAt(from)
  for (const _ of steps(run as Run, line, 0));
  return playOn(run, recording.time + SAFE_MS, recording) === 'done'
}

/**
 * Reports the costliest findings that hold when played through the rules. In a lost run, the first is one that would
 * have saved it.
 */
export function listMistakes(
  recording: BlocksRecording,
  turns: readonly Turn[],
  findings: readonly Finding[][],
  report: Report<Detail>,
): void {
  const { ended, player } = recording
  const listed: Finding[] = []
  let open = findings.map((ways) => [...ways])
  let postponed: Finding[][] = []
  let rescues = ended.outcome && !hasWon(ended, player) ? MAX_RESCUES : 0
  const costOf = ({ kind, cost }: Finding): number =>
    cost * REPEAT_SHARE ** listed.filter((each) => each.kind === kind).length

  for (let claims = 0; claims < MAX_CLAIMS && listed.length < MAX_MISTAKES; claims++) {
    if (open.length === 0) rescues = 0
    if (rescues === 0) [open, postponed] = [[...open, ...postponed], []]
    open = open.filter(
      ([first]) => !listed.some((each) => isSameIncident(turns, each, first!) || isSameHabit(each, first!)),
    )
    const ways = open.sort(([a], [b]) => costOf(b!) - costOf(a!)).shift()
    if (!ways) return
    const cost = Math.min(costOf(ways[0]!), (listed.at(-1)?.cost ?? Infinity) - 1)
    const finding = { ...ways[0]!, cost: Math.round(cost) }
    const claim = claimOf(recording, turns[finding.index]!, finding)
    const isTested = rescues > 0 && recording.time - turns[finding.index]!.time <= LONGEST_TEST_MS
    // A placement that would have saved the run is serious, whatever it seemed to cost.
    const serious = finding.serious || (isTested && finding.kind !== 'wasted-presses')
    if (claim && isTested && !savesRun(recording, claim)) {
      rescues--
      postponed.push(ways)
      // If it was too late here, it was too late afterwards.
      postponed.push(...open.filter(([first]) => first!.index > finding.index))
      open = open.filter((each) => !postponed.includes(each))
    } else if (claim && report.mistake({ ...claim, serious })) {
      listed.push(finding)
      rescues = 0
    } else if (ways.length > 1) open.push(ways.slice(1))
  }
}
