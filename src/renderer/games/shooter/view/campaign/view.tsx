import type { View, ViewContext } from '#engine/view'
import type { State } from '../../campaign/state'
import type { GameEvent } from '../../rules'
import { Overlay } from './overlay'
import './overlay.css'
import { CampaignScene } from './scene'

export const campaignView = (context: ViewContext<State>): View<State, GameEvent> => ({
  scene: (sceneContext) => new CampaignScene(sceneContext, context.wake),
  overlay: () => <Overlay context={context} />,
})
