import { isCampaign, isCampaignV1, type State } from '../../rules'
import type { Adapter, Plane } from './adapter'
import { campaign } from './campaign'
import { campaignV1 } from './campaign-v1'
import { classic } from './classic'

export function adapterOf(state: Readonly<State>): Adapter<State> {
  if (isCampaign(state)) return campaign
  return isCampaignV1(state) ? campaignV1 : classic
}

export const planeOf = (state: Readonly<State>, player: number): Plane => adapterOf(state).plane(state, player)
