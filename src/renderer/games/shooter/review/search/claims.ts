import type { Claim } from '#engine/review/judge'
import type { Cause, MistakeDetail, MistakeKind } from '../detail'
import type { Incident } from '../incidents'
import type { Objective } from '../trial'
import { findEscape } from './escapes'
import { excerptOf, pointAt, type FlightRecording } from './excerpt'
import { detailOf } from './explain'
import { lengthenTrial, LONGEST_EXTENSION_MS, TRIAL_MS } from './lengthen'
import { findCatch, findChainKill, LONGEST_LEAD_MS, type Remedy, type Search } from './remedies'
import type { Meter } from './simulation'

const BULLETS: readonly Cause[] = ['aimed', 'violet', 'pink', 'red', 'orange']

function kindOf(detail: MistakeDetail): MistakeKind {
  if (detail.type !== 'hit') return detail.type === 'chain' ? 'broken-chain' : 'missed-supply'
  if (detail.advice.way === 'bomb') return 'unused-bomb'
  if (detail.cause === 'beam') return 'beam'
  return BULLETS.includes(detail.cause) ? 'bullet' : 'collision'
}

function findRemedy(search: Search, incident: Incident): Remedy | undefined {
  if (incident.type === 'hit') return findEscape(search, incident)
  return incident.type === 'supply' ? findCatch(search, incident) : findChainKill(search, incident)
}

/** Searches for a better way through an incident, and returns the claim that there was one. */
export function claimOf(
  recording: FlightRecording,
  incident: Incident,
  meter: Meter,
): Claim<MistakeDetail> | undefined {
  const { time, cost, earliest } = incident
  const until = time + TRIAL_MS
  const objective: Objective =
    incident.type === 'supply'
      ? { type: 'supply', cargo: incident.supply.cargo, until }
      : { type: incident.type, until }
  const latest = until + LONGEST_EXTENSION_MS + 2 * TRIAL_MS
  const excerpt = excerptOf(recording, Math.max(earliest, time - LONGEST_LEAD_MS), latest, meter)
  const search = { excerpt, objective, player: recording.player }
  const remedy = findRemedy(search, incident)
  if (!remedy) return undefined
  const lengthened = lengthenTrial(remedy, search)
  const detail = detailOf(incident, remedy, { ...search, objective: lengthened?.objective ?? objective })
  const serious = detail.type === 'hit' && detail.loss !== 'shield'
  const from = pointAt(recording, remedy.start.time)
  return { kind: kindOf(detail), cost, serious, time, from, line: lengthened?.line ?? remedy.line, detail }
}
