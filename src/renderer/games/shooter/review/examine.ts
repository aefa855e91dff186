import type { Report } from '#engine/review/judge'
import { clamp } from '#engine/rules/numbers'
import { clearance } from '../bot/forecast'
import type { GameEvent, State } from '../rules'
import { DYING_MS } from '../rules/tuning'
import { adapterOf } from './adapters'
import type { Detail, MistakeDetail } from './detail'
import { FeatWatch } from './feats'
import { IncidentWatch, type Incident } from './incidents'
import { claimOf } from './search/claims'
import { pointAt, type FlightRecording } from './search/excerpt'
import type { Meter } from './search/simulation'

/** The playthrough takes this share of the progress, and the searches take the rest. */
const PLAYTHROUGH_SHARE = 0.7
/** No search starts once this much play has been simulated. Supplies and chains have a smaller budget. */
const BUDGET_MS = { hit: 700_000, supply: 200_000, chain: 150_000 }
/** A mistake whose advice has been given already ranks a little lower, so that other advice is preferred within this budget. */
const REPEAT = { discount: 5, budgetMs: 70_000 }
/** Until a mistake is listed, an incident is searched during the playthrough, once this much more has been seen. */
const HINDSIGHT_MS = 2000
const EARLY_SEARCHES = 5
const CURVE = { everyMs: 250, maxPoints: 1200, ampleRoom: 60, roomShare: 0.6 }
/** Rescue looks this far back, and leaves a person this long before the last hit. */
const TURNS = { everyMs: 500, count: 120, leadMs: 1000 }

/** Counts a player's lives. The one in use counts for less when something is close. */
function safetyOf(state: Readonly<State>, player: number): number {
  const adapter = adapterOf(state)
  const plane = adapter.plane(state, player)
  if (plane.lives === 0) return 0
  const room = Math.min(...adapter.forecast(state, player).map((prediction) => clearance(prediction, plane)))
  return plane.lives - CURVE.roomShare * (1 - clamp(room / CURVE.ampleRoom, 0, 1))
}

const adviceKeyOf = (detail: MistakeDetail): string =>
  `${detail.type === 'hit' && detail.advice.way !== 'bomb' ? detail.cause : detail.type} ${detail.advice.way}`

function reportTurns(recording: FlightRecording, report: Report<Detail>): void {
  const last = recording.time - DYING_MS - TURNS.leadMs
  for (let back = TURNS.count; back >= 0; back--) {
    const time = last - back * TURNS.everyMs
    if (time > -TURNS.everyMs) report.turn(pointAt(recording, Math.max(0, time)))
  }
}

export function examine(recording: FlightRecording, report: Report<Detail>): void {
  const { player } = recording
  const watch = new IncidentWatch(player)
  const feats = new FeatWatch(player, watch.hitLog)
  const meter: Meter = { ms: 0 }
  const searched = new Set<Incident>()
  const safeties: (readonly [time: number, safety: number])[] = []
  const adviceGiven = new Set<string>()

  function search(incident: Incident): void {
    searched.add(incident)
    const bestCost = incident.cost - (meter.ms < REPEAT.budgetMs ? 0 : REPEAT.discount)
    if (bestCost <= report.costToBeat || !watch.isSeparateFromHits(incident)) return
    const claim = meter.ms < BUDGET_MS[incident.type] ? claimOf(recording, incident, meter) : undefined
    if (claim) {
      const adviceKey = adviceKeyOf(claim.detail)
      const cost = claim.cost - (adviceGiven.has(adviceKey) ? REPEAT.discount : 0)
      adviceGiven.add(adviceKey)
      if (cost <= report.costToBeat || report.mistake({ ...claim, cost })) return
    }
    if (incident.type === 'hit') report.gaveUp(incident.time)
  }

  let state: Readonly<State> | undefined
  function react(event: GameEvent): void {
    watch.react(event, state!.time)
    feats.react(event, state!.time)
  }
  const gap = Math.max(CURVE.everyMs, recording.time / CURVE.maxPoints)
  for (const run of recording.play(react)) {
    state = run.state
    watch.observe(state)
    feats.observe(state)
    if (run.time < safeties.length * gap) continue
    safeties.push([run.time, safetyOf(state, player)])
    report.progress((PLAYTHROUGH_SHARE * run.time) / Math.max(1, recording.time))
    const due = adviceGiven.size === 0 && searched.size < EARLY_SEARCHES && watch.incidents[searched.size]
    if (due && run.time > due.time + HINDSIGHT_MS) search(due)
  }

  safeties.push([recording.time, safetyOf(recording.ended.state, player)])
  const most = Math.ceil(Math.max(1, ...safeties.map(([, safety]) => safety)))
  for (const [time, safety] of safeties) report.standing(time, safety / most)
  for (const incident of watch.incidents.filter((each) => !searched.has(each)).sort((a, b) => b.cost - a.cost)) {
    search(incident)
    report.progress(PLAYTHROUGH_SHARE + (1 - PLAYTHROUGH_SHARE) * (1 - 0.7 ** searched.size))
  }
  const highlight = feats.highlight(recording)
  if (highlight) report.highlight(highlight)
  reportTurns(recording, report)
}
