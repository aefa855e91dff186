// These name the campaign's milestones. A backup merges milestones by keeping the higher, so each medal has its own.
import type { Numbers } from '#engine/mode'
import { stageOf } from './campaign-v1/parts'
import { ATTACK_IDS, type AttackId, type Medal, type StageId } from './campaign/roster'

export const FURTHEST_STAGE = 'furthestStage'

export const attackMilestone = (attack: AttackId): string => `attack.${attack}`

export const medalMilestone = (stage: StageId, difficulty: number, medal: Medal): string =>
  `medal.${stage}.${difficulty}.${medal}`

/** Version 1 of the campaign kept the furthest part as `reached`, which opens as many stages as it did there. */
export const isStageUnlocked = (stage: number, known: readonly Numbers[]): boolean =>
  stage === 1 || known.some((each) => stage <= Math.max(each[FURTHEST_STAGE] ?? 1, stageOf(each.reached ?? 1)))

/** Attacks count from 1. */
export function isAttackUnlocked(place: number, known: readonly Numbers[]): boolean {
  const attack = ATTACK_IDS[place - 1]
  return place === 1 || (attack !== undefined && known.some((each) => each[attackMilestone(attack)]))
}
