import * as v from 'valibot'
import type { GameModule } from '#engine/game'
import { art } from './art'
import { createController } from './controller'
import { HandlingPage } from './preferences/handling-page'
import { rulesFor, SetupSchema } from './rules'
import { probes } from './rules/probes'
import type { GameEvent, Setup, State } from './rules/state'
import { soundtrack } from './sound'
import { createView } from './view'
import { FIELD, VERSUS_WIDTH } from './view/layout'

const RUMBLES: Partial<Record<GameEvent['type'], number>> = {
  'hard-dropped': 0.1,
  'garbage-rose': 0.4,
  'topped-out': 0.8,
}

export const gameModule: GameModule<Setup, State, GameEvent> = {
  rulesFor,
  probes,
  soundtrack,
  setup: ({ mode, options }) => v.parse(SetupSchema, { mode, ...options }),
  art,
  rumble: (event) => (event.type === 'locked' ? event.rows.length * 0.15 : RUMBLES[event.type]),
  aspect: ({ opponent }, tall) => (opponent && !tall ? VERSUS_WIDTH : FIELD.width) / FIELD.height,
  createView,
  createController,
  PreferencesPage: HandlingPage,
}
