import type { Trial, TrialResult, TrialRun } from '#engine/review/judge'
import type { GameEvent, State } from '../rules'
import { planeOf } from './adapters'
import type { Cargo, Detail } from './detail'
import { HitLog, isOwnEvent } from './hit-log'

/** An objective is what a trial asks for, besides not being hit. */
export type Objective = { readonly until: number } & (
  | { readonly type: 'hit' | 'chain' }
  | { readonly type: 'supply'; readonly cargo: Cargo }
)

export interface TrialCounts extends TrialResult {
  readonly hits: number
  readonly bombs: number
  /** This is 1 if the supply was caught, the chain was kept, or nothing more was asked for. */
  readonly achieved: number
  readonly chain: number
}

interface FlightTrial extends Trial<GameEvent> {
  react(event: GameEvent): void
  result(): TrialCounts
  /** Returns whether the objective can no longer be met without a hit. */
  hasFailed(): boolean
}

/** Every try with a hit has the same low score, so none passes. A supply or a chain is worth more than a bomb. */
const WEIGHTS = { hit: -10, objective: 3, bomb: -1 }

export function trialOf(
  run: Pick<TrialRun<State>, 'state' | 'time'>,
  objective: Objective,
  player: number,
): FlightTrial {
  const log = new HitLog(player)
  let { chain } = planeOf(run.state, player)
  let isAchieved = objective.type !== 'supply'

  function followChain(): void {
    if (objective.type !== 'chain' || !isAchieved) return
    const now = planeOf(run.state, player).chain
    if (now < chain) isAchieved = false
    else chain = now
  }

  return {
    react(event) {
      log.react(event, run.state.time)
      if (objective.type === 'supply' && event.type === 'collected' && isOwnEvent(event, player))
        isAchieved ||= event.cargo === objective.cargo
    },
    isOver() {
      followChain()
      return run.time >= objective.until && !log.isUndecided
    },
    hasFailed: () => log.hits.length > 0 || (objective.type === 'chain' && !isAchieved),
    result() {
      followChain()
      const hits = log.hits.length
      const { bombs } = log
      const achieved = Number(isAchieved)
      const score = hits > 0 ? WEIGHTS.hit : WEIGHTS.objective * achieved + WEIGHTS.bomb * bombs
      return { score, hits, bombs, achieved, chain }
    },
  }
}

/** A feat has nothing to try, so its trial is over at once. */
export const trial = (run: TrialRun<State>, detail: Detail, player: number): FlightTrial =>
  trialOf(run, detail.type === 'feat' ? { type: 'hit', until: 0 } : detail, player)
