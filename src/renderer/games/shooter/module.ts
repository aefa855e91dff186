import type { GameModule } from '#engine/game'
import type { ViewContext, View } from '#engine/view'
import { art } from './art'
import { isBossPart, stageOf } from './campaign/parts'
import type * as Campaign from './campaign/state'
import { isCampaign, rules, type GameEvent, type Setup, type State } from './rules'
import type * as Classic from './rules/state'
import { FIELD } from './rules/tuning'
import { soundtrack } from './sound'
import { campaignView } from './view/campaign-view'
import { ClassicScene } from './view/classic-scene'
import { dragToFly } from './view/gesture'
import './view/frame.css'

const RUMBLES: Partial<Record<GameEvent['type'], number>> = {
  bombed: 0.6,
  'player-hit': 0.7,
  'shield-broken': 0.4,
  'player-destroyed': 1,
  'boss-destroyed': 1,
  collected: 0.1,
}

const classicView = (context: ViewContext): View<Classic.State, GameEvent> => ({
  scene: (sceneContext) => new ClassicScene(sceneContext),
  gesture: (stroke) => dragToFly(context, stroke),
})

export const gameModule: GameModule<Setup, State, GameEvent> = {
  rules,
  soundtrack,
  tuneOf: (state) => (isCampaign(state) ? soundtrack.moreMusic?.[state.stage - 1] : undefined),
  setup({ mode, options: { difficulty = 0, stage = 1, part = 1 } }): Setup {
    const chosen = difficulty as Campaign.Difficulty
    if (mode === 'campaign') return { mode, difficulty: chosen, stage, bossOnly: false }
    return mode === 'practice' ? { mode, difficulty: chosen, stage: stageOf(part), bossOnly: isBossPart(part) } : {}
  },
  artSet: (state) => (isCampaign(state) ? undefined : 'classic'),
  art,
  rumble: ({ type }) => RUMBLES[type],
  isNotable: ({ type }) =>
    ['player-hit', 'player-destroyed', 'bombed', 'level-up', 'warning', 'phase-broken', 'boss-destroyed'].includes(
      type,
    ),
  aspect: () => FIELD.width / FIELD.height,
  view: (context) =>
    (isCampaign(context.run.state)
      ? campaignView(context as ViewContext<Campaign.State>)
      : classicView(context)) as View<State, GameEvent>,
}
