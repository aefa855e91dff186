import type { Claim } from '#engine/review/judge'
import type { Decision } from '../../bot/decision'
import { Driver } from '../autoplay/driver'
import { recordedOpponent } from '../autoplay/opponents'
import type { Detail, MistakeKind } from '../detail'
import { isTucked } from '../placement-facts'
import type { BlocksRecording, Turn } from '../turns'

/** Mistakes within this many pieces of each other are one incident. */
export const INCIDENT_TURNS = 2

/** A finding is a better way to play from a turn, which has yet to be turned into key presses. */
export interface Finding {
  readonly kind: MistakeKind
  /** This indexes the turn. */
  readonly index: number
  readonly cost: number
  readonly serious: boolean
  readonly plan: readonly Decision[]
  readonly isUnsure?: boolean
}

/** Plays a finding's plan, and returns it as a claim, unless a person could not make its placements in time. */
export function claimOf(recording: BlocksRecording, turn: Turn, finding: Finding): Claim<Detail> | undefined {
  const { kind, cost, serious, plan, isUnsure } = finding
  const { from, time, piece, position } = turn
  const run = recording.runAt(from)
  const driver = new Driver(run, recording.player, recordedOpponent(run, recording, from))
  const route = driver.place([plan[0]!])
  if (!route || !plan.slice(1).every((decision) => driver.place([decision]))) return undefined
  const detail: Detail = {
    kind,
    played: piece,
    better: plan.map(({ target }) => target),
    usesHold: plan[0]!.useHold,
    isTucked: isTucked(position.well, plan[0]!.target),
    ...(kind === 'wasted-presses' && {
      count: turn.presses,
      moves: route.moves.filter((move) => move !== 'floor' && move !== 'down'),
    }),
    ...(isUnsure && { isUnsure }),
  }
  return { kind, cost, serious, time, from, line: run.log.slice(from.inputs), detail }
}
