import type { Judge, PlayOnResult, Report } from '#engine/review/judge'
import type { Recording } from '#engine/review/recording'
import type { Run } from '#engine/session/run'
import { positionAfter, type GameEvent, type State } from '../rules'
import { analysisOf, startAnalysis, type Analysis } from './analysis'
import { abandonedAttempts, isLosingPush, settleAttempt, verdictFromParent } from './analysis/attempts'
import { pathTo, type MoveTree } from './analysis/move-tree'
import { ShortcutSearch, stopsOn } from './analysis/shortcuts'
import { standings } from './analysis/standing'
import { DetailSchema, type Detail } from './detail'
import { chooseShortcuts, detourFinding } from './findings/detours'
import { FindingList } from './findings/finding'
import { bestMoment } from './findings/highlight'
import { costOfLoss, lossFinding } from './findings/losses'
import { pacedInputs } from './pace'
import { trial } from './trial'

/** Only this many of the costliest losses, and of the costliest detours, are looked into. */
const MAX_FINDINGS = 24
const MAX_UNKNOWN_TIMES = 20

function settleOtherAttempts(analysis: Analysis, report: Report<Detail>): void {
  const { tree, work } = analysis
  const ends = abandonedAttempts(tree)
  for (const [index, end] of ends.entries()) {
    if (work.otherAttempts.isSpent) break
    settleAttempt(analysis, end, work.otherAttempts)
    report.progress(0.3 + 0.3 * Math.max(index / ends.length, work.otherAttempts.used))
  }
  for (const node of tree.nodes) node.verdict ??= verdictFromParent(node)
}

/** Reports the curve, and the last time of each stretch of positions that could not be settled. */
function reportStanding(tree: MoveTree, report: Report<Detail>): void {
  const { timeline } = tree
  for (const [inputs, value] of standings(tree).entries()) report.standing(tree.pointAfter(inputs).time, value)
  const isUnknown = (inputs: number): boolean => timeline[inputs]?.verdict === 'unknown'
  const ends = [...timeline.keys()].filter((inputs) => isUnknown(inputs) && !isUnknown(inputs + 1))
  for (const inputs of ends.slice(-MAX_UNKNOWN_TIMES)) report.gaveUp(tree.pointAfter(inputs).time)
}

function examine(recording: Recording<State, GameEvent>, report: Report<Detail>): void {
  const analysis = startAnalysis(recording)
  const { tree, oracle, work } = analysis
  const findings = new FindingList(report)
  report.progress(0.05)

  const lastAttempt = pathTo(tree.last)
  settleAttempt(analysis, tree.last, work.lastAttempt)
  const finalLoss = lastAttempt.find(isLosingPush)
  if (finalLoss) findings.add([lossFinding(analysis, finalLoss, true)])
  for (const input of new Set(lastAttempt.filter(({ step }) => step?.push).map((node) => node.input)))
    report.turn(tree.pointAfter(input))
  report.progress(0.3)

  settleOtherAttempts(analysis, report)
  reportStanding(tree, report)
  const losses = tree.nodes.filter(isLosingPush)
  const costliest = losses
    .map((push) => ({ push, cost: costOfLoss(tree, push) }))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MAX_FINDINGS)
  findings.add(costliest.map(({ push }) => lossFinding(analysis, push, false)))
  report.progress(0.7)

  // Moves that were taken back are not counted, so only one attempt can have detours.
  const stops = stopsOn(tree.win ? pathTo(tree.win) : lastAttempt.filter(({ verdict }) => verdict !== 'dead'))
  const search = new ShortcutSearch(tree, stops, work.detours)
  search.run(tree.win && oracle.solutionFrom(tree.positionAt(tree.root)))
  const detours = chooseShortcuts(search.found)
    .sort((a, b) => b.saved - a.saved)
    .slice(0, MAX_FINDINGS)
  findings.add(detours.map((shortcut) => detourFinding(analysis, stops, shortcut)))
  if (search.gaveUpAt) report.gaveUp(tree.timeOf(search.gaveUpAt))

  const best = bestMoment(analysis, search, losses)
  if (best) report.highlight(best)
  report.progress(1)
}

function playOn(run: Run<State, GameEvent>, _time: number, recording: Recording<State, GameEvent>): PlayOnResult {
  if (run.outcome) return 'done'
  const { oracle, work } = analysisOf(recording)
  const position = positionAfter(run.state.position)
  const verdict = oracle.verdictOf(position, work.playOn)
  if (verdict !== 'winnable') return verdict === 'dead' ? 'impossible' : 'gave-up'
  for (const input of pacedInputs(oracle.solutionFrom(position), run.time)) run.apply(input)
  return run.outcome ? 'done' : 'gave-up'
}

export const judge: Judge<State, GameEvent, Detail> = { detail: DetailSchema, examine, trial, playOn }
