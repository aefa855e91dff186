import * as v from 'valibot'
import type { GameModule } from '#engine/game'
import { art } from './art'
import { createController } from './controller'
import { trendsOf } from './figures/trends'
import { sharedBoardModule } from './fumen'
import { fumenNotation } from './fumen/notation'
import { fumenOpener } from './fumen/open'
import type { ModeModule } from './mode-module'
import { perfectClearModule } from './perfect-clear'
import { HandlingPage } from './preferences/handling-page'
import { puzzleModule } from './puzzles'
import { isMatch, rulesFor, type AnyEvent, type AnySetup, type AnyState } from './rules'
import { SetupSchema } from './rules/modes'
import { probes } from './rules/probes'
import { rumble } from './rumble'
import { soundtrack } from './sound'
import { versusModule } from './versus'
import { offerHandicap } from './versus/handicap-offer'
import { createView } from './view'
import { appearanceOf } from './view/appearance'
import { aspectOf } from './view/aspect'

const USUAL = {
  setup: ({ mode, options }) => v.parse(SetupSchema, { mode, ...options }),
  createView,
  createController,
} as ModeModule

const MODE_MODULES = {
  versus: versusModule,
  puzzle: puzzleModule,
  'perfect-clear': perfectClearModule,
  'shared-board': sharedBoardModule,
} as Readonly<Record<string, ModeModule>>

const moduleOf = (mode: string): ModeModule => ({ ...USUAL, ...MODE_MODULES[mode] })

export const gameModule: GameModule<AnySetup, AnyState, AnyEvent> = {
  aspect: aspectOf,
  artSet: (state) => (isMatch(state) ? 'match' : appearanceOf(state.ruleSet)),
  rulesFor,
  probes,
  soundtrack,
  art,
  rumble,
  playerOf: (event) => ('player' in event ? event.player : undefined),
  offerHandicap,
  trends: trendsOf,
  setup: (request) => moduleOf(request.mode).setup!(request),
  levels: (mode, ...rest) => moduleOf(mode).levels?.(mode, ...rest),
  createView: (context) => moduleOf(context.run.header.mode).createView!(context),
  createController: (context, view) => moduleOf(context.run.header.mode).createController!(context, view),
  files: fumenOpener,
  notation: fumenNotation,
  PreferencesPage: HandlingPage,
  loadReview: () => import('./review'),
}
