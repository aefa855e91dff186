import * as v from 'valibot'
import type { Rules } from '#engine/rules/rules'
import { rules as campaign } from '../campaign'
import type * as Campaign from '../campaign/state'
import { rules as classic } from './classic'
import type * as Classic from './state'

export type Setup = Classic.Setup | Campaign.Setup
export type State = Classic.State | Campaign.State
export type GameEvent = Classic.GameEvent | Campaign.GameEvent

export const isCampaign = (state: Readonly<State>): state is Campaign.State => 'act' in state

/** Classic and the campaign share a plane and a physics, and are otherwise two games. */
export const rules: Rules<Setup, State, GameEvent> = {
  // It rises whenever either of theirs does.
  version: classic.version + campaign.version - 1,
  setup: v.union([campaign.setup, v.strictObject({})]),
  start: (setup, seed) =>
    v.is(campaign.setup, setup) ? campaign.start(setup as Campaign.Setup, seed) : classic.start({}, seed),
  apply: (state, ...input) => (isCampaign(state) ? campaign.apply(state, ...input) : classic.apply(state, ...input)),
  advance: (state, ...until) =>
    isCampaign(state) ? campaign.advance!(state, ...until) : classic.advance!(state, ...until),
  outcome: (state) => (isCampaign(state) ? campaign.outcome(state) : classic.outcome(state)),
  digest: (state) => (isCampaign(state) ? campaign.digest(state) : classic.digest(state)),
  values: (state) => (isCampaign(state) ? campaign.values(state) : classic.values(state)),
}
