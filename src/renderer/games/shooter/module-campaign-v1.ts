import type { RunParts } from '#engine/game'
import { campaignV1Art } from './art/campaign-v1'
import type { State } from './campaign-v1/state'
import { campaignV1Controller } from './controller/campaign-v1-controller'
import type { GameEvent } from './rules'
import { campaignV1View, type CampaignV1View } from './view/campaign-v1/view'

/** Only the first release's saves, replays and codes need these parts. */
export const parts: RunParts<State, GameEvent> = {
  art: (theme, _set, look) => campaignV1Art(theme, look),
  createView: campaignV1View,
  createController: (context, view) => campaignV1Controller(context, view as CampaignV1View),
}
