import { localised } from '#engine/locale'
import type { TrialResult } from '#engine/review/judge'
import type { BestMoment, Mistake } from '#engine/review/review'
import type { Detail } from './detail'
import { areaOf, boundsOf, wordsFor } from './placement-words'
import { REVIEW_TEXT } from './text'
import type { Figures } from './trial'

function describeBest({ kind, played, count = 0, feat }: Detail): string {
  const { best } = localised(REVIEW_TEXT)
  if (kind === 'solved') return best.solved(played.type)
  if (kind === 'tidy-stack') return best.tidy(count)
  if (feat === 'perfect') return best.perfect(played.type)
  return feat === 'spin' ? best.spin(count) : best.lines(played.type, count)
}

function describeMistake(detail: Detail, played: Figures, better: Figures): string {
  const text = localised(REVIEW_TEXT)
  const { faults, gains } = text
  const { kind, played: piece, better: line } = detail
  const { type } = piece
  const say = (fault: string, gain: string): string => text.join(fault, text.advise(wordsFor(detail), gain))
  const clearsInstead = better.holes === 0 && better.lines > played.lines
  const fewerHoles = clearsInstead ? gains.linesAndNoHole(better.lines) : gains.holes(better.holes)

  switch (kind) {
    case 'hole':
      return say(faults.holes(type, played.holes), fewerHoles)
    case 'blocked-well':
      return say(
        faults.blockedWell(type, played.blockedRows),
        better.lines > 0 ? gains.lines(better.lines) : gains.openWell,
      )
    case 'misdrop': {
      const side = boundsOf(piece).left < boundsOf(line[0]!).left ? 'left' : 'right'
      return text.misdrop(type, side, played.holes, fewerHoles)
    }
    case 'buried-hole':
      return say(faults.buried(type), gains.unburied)
    case 'tall-stack':
      return say(faults.tall(type, played.top), gains.lower(played.top - better.top))
    case 'top-out':
      return say(faults.topOut(type), gains.room)
    case 'missed-clear':
      return say(faults.lines(type, played.lines), gains.lines(better.lines))
    case 'missed-dig':
      return say(faults.garbage(type, played.garbageLines), gains.garbage(better.garbageLines))
    case 'missed-t-spin':
      if (line.length > 1) return say(faults.spoiltSlot(type), gains.laterSpin(better.spinLines))
      return text.spin(areaOf(line[0]!), better.spinLines, detail.usesHold ?? false)
    case 'missed-perfect-clear':
      return say(faults.perfect(type), gains.perfect(better.pieces))
    case 'wasted-presses':
      return text.presses(type, played.presses, better.presses, detail.moves ?? [])
    default:
      return say(detail.isUnsure ? faults.lastChance : faults.deadEnd(type), gains.solves(better.pieces))
  }
}

export function describe(moment: Mistake<Detail> | BestMoment<Detail>): string {
  if (moment.type === 'best') return describeBest(moment.detail)
  const [played, better] = [moment.played, moment.better].map(({ result }) => result as TrialResult & Figures)
  return describeMistake(moment.detail, played!, better!)
}

export function summarise(result: TrialResult, { kind }: Detail): string {
  const { results } = localised(REVIEW_TEXT)
  const figures = result as TrialResult & Figures
  if (kind === 'dead-end') return figures.solved ? results.solved : results.unsolved
  if (figures.toppedOut) return results.toppedOut
  if (figures.pieces === 0) return results.nothing
  switch (kind) {
    case 'buried-hole':
      if (figures.buried > 0) return results.buried
      return figures.holes > 0 ? results.holes(figures.holes) : results.unburied
    case 'tall-stack':
      return results.top(figures.top)
    case 'top-out':
      return results.alive
    case 'missed-clear':
      return results.lines(figures.lines)
    case 'missed-dig':
      return results.garbage(figures.garbageLines)
    case 'missed-t-spin':
      return results.spin(figures.spinLines)
    case 'missed-perfect-clear':
      return figures.perfect ? results.perfect : results.imperfect
    case 'wasted-presses':
      return figures.samePlace ? results.presses(figures.presses) : results.elsewhere
    default:
      return results.holes(figures.holes)
  }
}
