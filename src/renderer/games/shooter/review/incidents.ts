import type { Point } from '#engine/rules/grid'
import type { GameEvent, State } from '../rules'
import { FIELD } from '../rules/tuning'
import { adapterOf } from './adapters'
import type { Plane, Supply } from './adapters/adapter'
import type { Cargo, Loss } from './detail'
import { HitLog, isOwnEvent } from './hit-log'

interface Noted {
  readonly time: number
  readonly cost: number
  /** A better line starts no sooner than this, which is after the hit before. */
  readonly earliest: number
}

export type HitIncident = Noted & { readonly type: 'hit'; readonly at: Point; readonly loss: Loss }
export type SupplyIncident = Noted & { readonly type: 'supply'; readonly supply: Supply }
export type ChainIncident = Noted & { readonly type: 'chain'; readonly chain: number }
/** An incident is something that went wrong. It is a mistake only once a better way has been found. */
export type Incident = HitIncident | SupplyIncident | ChainIncident

/** Mistakes are ranked by these costs, in which a life is 100. */
const LOSS_COSTS: Readonly<Record<Loss, number>> = { 'last-life': 150, life: 100, bomb: 70, shield: 50 }
/** In co-op a last life may not end the run. The one that does costs this much more. */
const ENDING_COST = 50
// oxfmt-ignore
const CARGO_COSTS: Readonly<Record<Cargo, number>> = {
  life: 65, shield: 40, bomb: 35, power: 30, fan: 30, lance: 30, seeker: 30, doubleShot: 25,
}
/** Each step of the multiplier that is lost costs this much. */
const MULTIPLIER_COST = 4
/** A hit has been settled by this long after it. */
const SETTLED_MS = 200
/** A supply or a chain that is lost this near to a hit is put down to that hit. */
const SAME_INCIDENT_MS = 2000

/** This watches one player through a run, and notes each hit, each supply that went by and each chain that ran out. */
export class IncidentWatch {
  readonly incidents: Incident[] = []
  readonly hitLog: HitLog
  readonly #player: number
  /** Each falling supply is kept with the moment at which it was last ahead of the plane. */
  readonly #falling = new Map<Supply['mover'], SupplyIncident>()
  #hitsNoted = 0
  #before?: Plane
  #events = new Set<GameEvent['type']>()

  constructor(player: number) {
    this.#player = player
    this.hitLog = new HitLog(player)
  }

  react(event: GameEvent, time: number): void {
    this.hitLog.react(event, time)
    if (event.type === 'stage-begun' || isOwnEvent(event, this.#player)) this.#events.add(event.type)
  }

  /** Looks at the state after a step of the run. */
  observe(state: Readonly<State>): void {
    const plane = adapterOf(state).plane(state, this.#player)
    this.#noteHits(state)
    this.#noteSupplies(state, plane)
    this.#noteChain(state, plane)
    this.#before = plane
    this.#events.clear()
  }

  /** Returns whether an incident is a hit, or else far enough from every hit so far to be a mistake of its own. */
  isSeparateFromHits({ type, time }: Incident): boolean {
    return type === 'hit' || !this.hitLog.hits.some((hit) => Math.abs(hit.time - time) < SAME_INCIDENT_MS)
  }

  get #earliest(): number {
    const hit = this.hitLog.hits[this.#hitsNoted - 1]
    return hit ? hit.time + SETTLED_MS : 0
  }

  #chainCost(state: Readonly<State>): number {
    return MULTIPLIER_COST * (adapterOf(state).multiplier(this.#before?.chain ?? 0) - 1)
  }

  #noteHits(state: Readonly<State>): void {
    const { time = 0, at, loss } = this.hitLog.hits[this.#hitsNoted] ?? {}
    if (!at || !loss) return
    const cost =
      LOSS_COSTS[loss] + (loss === 'last-life' && state.endsAt !== null ? ENDING_COST : 0) + this.#chainCost(state) / 2
    this.incidents.push({ type: 'hit', time, at, loss, cost, earliest: this.#earliest })
    this.#hitsNoted++
  }

  #noteSupplies(state: Readonly<State>, plane: Plane): void {
    const supplies = plane.lives > 0 ? adapterOf(state).supplies(state, this.#player) : []
    for (const supply of supplies) {
      if (supply.mover.y > plane.y) continue
      const cost = CARGO_COSTS[supply.cargo]
      this.#falling.set(supply.mover, { type: 'supply', time: state.time, supply, cost, earliest: this.#earliest })
    }
    for (const [mover, incident] of this.#falling) {
      if (supplies.some((each) => each.mover === mover)) continue
      this.#falling.delete(mover)
      if (mover.y > FIELD.height && !this.#events.has('collected')) this.incidents.push(incident)
    }
  }

  #noteChain(state: Readonly<State>, plane: Plane): void {
    const chain = this.#before?.chain ?? 0
    const cost = this.#chainCost(state)
    if (plane.chain >= chain || cost === 0 || this.#events.has('bombed') || this.#events.has('stage-begun')) return
    this.incidents.push({ type: 'chain', time: state.time, chain, cost, earliest: this.#earliest })
  }
}
