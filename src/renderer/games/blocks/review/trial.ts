import type { Trial, TrialRun } from '#engine/review/judge'
import type { AnyEvent, AnyState } from '../rules'
import { footprintOf } from '../rules/paths'
import type { Piece } from '../rules/pieces'
import type { Clear } from '../rules/scoring'
import type { Detail, Kind } from './detail'
import { blockedRows, factsOf } from './placement-facts'
import { boardFor, eventFor, isPlaying, isPuzzle } from './player'

const NO_FIGURES = {
  pieces: 0,
  holes: 0,
  blockedRows: 0,
  buried: 0,
  top: 0,
  lines: 0,
  garbageLines: 0,
  spinLines: 0,
  perfect: 0,
  presses: 0,
  /** This is 1 if the piece ended where the player had put it. */
  samePlace: 0,
  toppedOut: 0,
  solved: 0,
}

export type Figures = typeof NO_FIGURES

/** An attempt that places nothing, or tops out, scores below any other. */
const FAILED = -1000

const byHoles = ({ holes }: Figures): number => -holes

/** Each kind is scored by the figure that its sentence quotes. */
const SCORES: Readonly<Partial<Record<Kind, (figures: Figures) => number>>> = {
  hole: byHoles,
  misdrop: byHoles,
  'blocked-well': (figures) => -figures.holes - figures.blockedRows,
  'buried-hole': ({ buried, holes }) => -Math.sign(buried) - holes,
  'tall-stack': ({ top, holes }) => -top - 2 * holes,
  'missed-clear': ({ lines }) => lines,
  'missed-dig': ({ garbageLines }) => garbageLines,
  'missed-t-spin': ({ spinLines }) => spinLines,
  'missed-perfect-clear': ({ perfect }) => perfect,
  'wasted-presses': ({ presses, samePlace }) => (samePlace ? -presses : -Infinity),
  'dead-end': ({ solved }) => solved,
}

/** Measures as many pieces as the better line has. Taking a piece back ends the attempt. */
export function trial(run: TrialRun<AnyState>, detail: Detail, player: number): Trial<AnyEvent> {
  const { kind, played, better } = detail
  const figures = { ...NO_FIGURES }
  const { placed } = boardFor(run.state, player)
  // A puzzle or a problem may be solved with more pieces than the better line needs.
  const isOpenEnded = boardFor(run.state, player).ruleSet.randomiser === 'none'
  let { well } = boardFor(run.state, player)
  let hasEnded = false
  const hasPlacedAll = (): boolean => !isOpenEnded && figures.pieces >= better.length

  function notePresses(piece: Piece): void {
    figures.pieces++
    figures.presses += boardFor(run.state, player).piecePresses
    figures.samePlace = Number(footprintOf(piece) === footprintOf(played))
  }

  function noteLock(piece: Piece, { lines, spin, perfect }: Clear): void {
    const facts = factsOf(well, piece)
    notePresses(piece)
    figures.holes += facts.covered.length
    figures.blockedRows += blockedRows(well, facts)
    figures.buried += facts.buried.length
    figures.top = Math.max(figures.top, facts.top)
    figures.lines += lines
    figures.garbageLines += facts.garbageLines
    if (spin === 'full') figures.spinLines += lines
    if (perfect) figures.perfect = 1
    hasEnded ||= perfect && kind === 'missed-perfect-clear'
  }

  return {
    react(anyEvent) {
      const { state } = run
      const event = hasEnded ? undefined : eventFor(anyEvent, player)
      const board = boardFor(state, player)
      if (event?.type === 'locked' && !hasPlacedAll()) noteLock(event.piece, event.clear)
      if (event?.type === 'faulted' && kind === 'wasted-presses') notePresses(board.piece)
      if (event?.type === 'topped-out' || event?.type === 'well-emptied') figures.toppedOut = 1
      if (event?.type === 'task-failed') hasEnded = true
      if (event?.type === 'rewound')
        hasEnded = board.placed !== placed + figures.pieces || board.well.join() !== well.join()
      well = board.well
    },
    isOver() {
      if (hasEnded || figures.toppedOut || !isPlaying(run.state, player)) return true
      // With delays, it is known only as the next piece enters whether there was room for it.
      return hasPlacedAll() && !boardFor(run.state, player).wait
    },
    result() {
      const all = { ...figures, solved: Number(isPuzzle(run.state) && run.state.won) }
      const hasFailed = all.pieces === 0 || all.toppedOut === 1
      const score = hasFailed ? FAILED : Math.max(FAILED, SCORES[kind]?.(all) ?? 0)
      // A puzzle is either solved or not, and no way of failing is better than another.
      return { ...all, score: isOpenEnded ? Math.max(0, score) : score }
    },
  }
}
