import type { GameModule, RunParts, SetupRequest } from '#engine/game'
import type { Numbers } from '#engine/mode'
import type { SceneContext } from '#engine/stage/scene'
import { player } from './art/aircraft'
import { artSet } from './art/art-set'
import { classicArt } from './art/classic'
import { bomb } from './art/items'
import { sight } from './art/sight'
import { isBossPart, stageOf } from './campaign-v1/parts'
import type { Difficulty } from './campaign/difficulty'
import type { PilotSetup } from './campaign/setup'
import { dragToFly } from './controller/gesture'
import { offerHandicap } from './handicap'
import { isCampaign, isCampaignV1, rulesFor, type GameEvent, type Setup, type State } from './rules'
import { probes } from './rules/probes'
import type * as Classic from './rules/state'
import { FIELD } from './rules/tuning'
import { soundtrack } from './sound'
import { ClassicScene } from './view/classic-scene'
import './view/shooter.css'

const RUMBLES: Partial<Record<GameEvent['type'], number>> = {
  bombed: 0.6,
  'player-hit': 0.7,
  'shield-broken': 0.4,
  'player-destroyed': 1,
  'boss-destroyed': 1,
  'part-destroyed': 0.5,
  'fuel-exploded': 0.3,
  revived: 0.4,
  rescued: 0.2,
  collected: 0.1,
}

const pilotSetup = ({ plane = 0, spareLives = 0, shield = 0 }: Numbers): PilotSetup => ({ plane, spareLives, shield })

function setup({ mode, version, options, players }: SetupRequest): Setup {
  const { plane = 0, firstStage = 1, attack = 1, stage = 1, part = 1, twist } = options
  const difficulty = (options.difficulty ?? 0) as Difficulty
  if (mode === 'practice') {
    if (version === 1) return { mode, difficulty, stage: stageOf(part), bossOnly: isBossPart(part) }
    return { mode, difficulty, plane, start: attack }
  }
  if (mode !== 'campaign' && mode !== 'endless' && mode !== 'boss-rush') return {}
  if (players) return { mode, difficulty, start: firstStage, players: players.map(pilotSetup) }
  if (mode !== 'campaign') return { mode, difficulty, plane, start: 1, ...(twist && { loadout: twist }) }
  return version === 1 ? { mode, difficulty, stage, bossOnly: false } : { mode, difficulty, plane, start: firstStage }
}

async function loadParts(state: State): Promise<RunParts<State, GameEvent> | undefined> {
  if (isCampaign(state)) return (await import('./module-campaign')).parts as RunParts<State, GameEvent>
  if (isCampaignV1(state)) return (await import('./module-campaign-v1')).parts as RunParts<State, GameEvent>
  return undefined
}

/** The module's own art, view and controller are Classic's, so that the default mode opens without the campaigns'. */
export const gameModule: GameModule<Setup, State, GameEvent> = {
  rulesFor,
  probes,
  soundtrack,
  setup,
  artSet,
  art: (theme, _set, look) => classicArt(theme, look),
  icons: { player, bomb, sight },
  rumble: ({ type }) => RUMBLES[type],
  playerOf: (event) => ('player' in event ? event.player : undefined),
  offerHandicap,
  aspect: () => FIELD.width / FIELD.height,
  fillsWindow: (state) => !isCampaignV1(state),
  createView: () => ({ scene: (context) => new ClassicScene(context as SceneContext<Classic.State>) }),
  createController: (context) => ({ gesture: (stroke) => dragToFly(context, stroke) }),
  loadParts,
  loadReview: () => import('./review'),
}
