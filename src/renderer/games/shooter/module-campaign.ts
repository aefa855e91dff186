import type { RunParts } from '#engine/game'
import { campaignArt } from './art/campaign'
import type { State } from './campaign/state'
import { campaignController } from './controller/campaign-controller'
import type { GameEvent } from './rules'
import { campaignView } from './view/campaign/view'

/** Campaign, Practice, Endless and Boss Rush share these parts, which Classic does without. */
export const parts: RunParts<State, GameEvent> = {
  art: (theme, set, look) => campaignArt(theme, { isCoop: set === 'coop', look }),
  createView: campaignView,
  createController: campaignController,
}
