import type { ControllerContext, GameController } from '#engine/controller'
import type { GameModule } from '#engine/game'
import type { View, ViewContext } from '#engine/view'
import { art, artSetOf } from './art'
import { soloController } from './controller'
import { versusController } from './controller/versus'
import { files } from './files'
import { firstStepsController } from './first-steps/controller'
import { firstStepsLevels } from './first-steps/levels'
import { FIRST_STEPS } from './first-steps/mazes'
import { firstStepsView, type FirstStepsView } from './first-steps/view'
import { handicapOf, offerHandicap } from './handicaps'
import { levelsOfJourney } from './journey/levels'
import { startMakerWorker } from './maker/start-worker'
import { isVersus, rulesFor, type AnyEvent, type AnySetup, type AnyState, type State } from './rules'
import { probes } from './rules/probes'
import type { VersusState } from './rules/versus'
import { soundtrack } from './sound'
import { soloView, type MazeView } from './view'
import { versusView, type VersusView } from './view/versus'

/** A maze with a longer side than this may scroll, and so is given all the room that there is. */
const MAX_FITTED_SIDE = 23

/** These shake the pad of one of two players. A run for one never rumbles. */
const RUMBLES: Partial<Record<AnyEvent['type'], number>> = { 'next-maze': 0.5, blocked: 0.15 }

const playerOf = (event: AnyEvent): number | undefined => ('player' in event ? event.player : undefined)

function aspect(state: AnyState): number | undefined {
  if (isVersus(state) || state.timeAttack) return undefined
  const { width, height } = state.board
  // The extra square keeps the light round the start and the finish from being cut off.
  return Math.max(width, height) > MAX_FITTED_SIDE ? undefined : (width + 1) / height
}

function createView(context: ViewContext<AnyState>): View<AnyState, AnyEvent> {
  type AnyView = View<AnyState, AnyEvent>
  if (isVersus(context.run.state)) return versusView(context as ViewContext<VersusState>) as AnyView
  const viewForOne = context.run.header.mode === FIRST_STEPS ? firstStepsView : soloView
  return viewForOne(context as ViewContext<State>) as AnyView
}

function createController(context: ControllerContext<AnyState>, view: unknown): GameController<AnyEvent> {
  if (context.run.header.mode === FIRST_STEPS)
    return firstStepsController(context as ControllerContext<State>, view as FirstStepsView)
  return isVersus(context.run.state)
    ? versusController(context as ControllerContext<VersusState>, view as VersusView)
    : soloController(context as ControllerContext<State>, view as MazeView)
}

export const gameModule: GameModule<AnySetup, AnyState, AnyEvent> = {
  rulesFor,
  probes,
  soundtrack,
  levels(mode, _set, host, version) {
    if (mode === FIRST_STEPS) return firstStepsLevels(host)
    return mode === 'journey' ? levelsOfJourney(host, version) : undefined
  },
  setup({ mode, options, seed, players }) {
    if (players) return { minutes: options.minutes!, handicaps: [handicapOf(players[0]), handicapOf(players[1])] }
    if (mode === 'time-attack') return { race: true }
    const worker = startMakerWorker()
    return worker.ask((api) => api.customMaze(options, seed)).finally(() => worker.stop())
  },
  artSet: (state) => (isVersus(state) || state.timeAttack ? undefined : artSetOf(state.board)),
  art,
  rumble: (event) => (playerOf(event) ? RUMBLES[event.type] : undefined),
  playerOf,
  offerHandicap,
  aspect,
  createView,
  createController,
  loadReview: () => import('./review'),
  files,
}
