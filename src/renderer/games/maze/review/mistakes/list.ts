import type { Claim, Report } from '#engine/review/judge'
import { hasWon } from '#engine/review/rescue'
import { MAX_MISTAKES } from '#engine/review/review'
import type { Detail } from '../detail'
import { playOn } from '../play-on'
import type { MazeRecording } from '../trace'
import { claimOf } from './claim'
import { costOf, DECISIVE_COST, isSerious } from './cost'
import type { Detour } from './detours'

/** A proof plays the run again, so no more than this many are tried. */
const MAX_PROOFS = 3 * MAX_MISTAKES

/** Returns whether two detours begin at one place, or the second begins inside the first. */
const covers = (a: Detour, b: Detour): boolean =>
  a.moves[0]!.from === b.moves[0]!.from || a.moves.slice(0, -1).includes(b.moves[0]!.parent ?? b.moves[0]!)

const areOneIncident = (a: Detour, b: Detour): boolean =>
  a.branch.trace === b.branch.trace && (covers(a, b) || covers(b, a))

function winsRace(recording: MazeRecording, { from, line }: Claim): boolean {
  const run = recording.runAt(from)
  return line.every((input) => run.apply(input)) && playOn(run, Infinity, recording) === 'done'
}

/** Returns the costliest detour of a lost race after which it could still have been won, with its claim. */
function decisiveOf(recording: MazeRecording, detours: readonly Detour[]): [Detour, Claim<Detail>] | undefined {
  let [tooLate, tries] = [Infinity, 0]
  for (const detour of detours) {
    const claim = detour.moves[0]!.time < tooLate && claimOf(recording, detour)
    if (!claim) continue
    if (winsRace(recording, claim)) return [detour, { ...claim, cost: claim.cost + DECISIVE_COST }]
    if (++tries === MAX_PROOFS) break
    tooLate = claim.time
  }
  return undefined
}

/** Reports the costliest detours, each incident once. */
export function listDetours(recording: MazeRecording, found: readonly Detour[], report: Report<Detail>): void {
  const { ended, player } = recording
  const cost = (detour: Detour): number => costOf(detour, ended.realTime)
  const detours = found.toSorted((a, b) => cost(b) - cost(a))
  const decisive = ended.outcome && !hasWon(ended, player) && decisiveOf(recording, detours.filter(isSerious))
  const listed = decisive && report.mistake(decisive[1]) ? [decisive[0]] : []
  let proofs = 0
  for (const detour of detours) {
    if (cost(detour) <= report.costToBeat) return
    if (listed.some((each) => areOneIncident(each, detour))) continue
    const claim = claimOf(recording, detour)
    if (claim && report.mistake(claim)) listed.push(detour)
    if (++proofs === MAX_PROOFS) return
  }
}
