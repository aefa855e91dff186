import { isCoop } from '../campaign/setup'
import { isCampaign, isCampaignV1, type State } from '../rules'

/** Names the drawings that a run needs. */
export function artSet(state: Readonly<State>): 'classic' | 'campaign' | 'coop' | 'campaign-v1' {
  if (isCampaign(state)) return isCoop(state.setup) ? 'coop' : 'campaign'
  return isCampaignV1(state) ? 'campaign-v1' : 'classic'
}
