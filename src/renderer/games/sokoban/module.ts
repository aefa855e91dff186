import type { GameModule } from '#engine/game'
import { art } from './art'
import { placeTiles } from './art/place-tiles'
import { placeOf, PLACES, type PlaceId } from './art/places'
import { createController } from './controller'
import { endless } from './generator/endless'
import { files } from './library/import'
import { levelsOf } from './library/levels'
import { mergeLibrary } from './library/merge-backup'
import { rulesFor, type GameEvent, type Setup, type State } from './rules'
import { probes } from './rules/probes'
import { soundtrack } from './sound'
import { createView } from './view'
import { aidArt } from './view/aid-art'

/** A board with a longer side than this may scroll, and so is given all the room that there is. */
const SMALL_BOARD = 24
/** The pad rumbles this strongly when a box reaches a goal. */
const GOAL_RUMBLE = 0.15

export const gameModule: GameModule<Setup, State, GameEvent> = {
  rulesFor,
  probes,
  soundtrack,
  levels: (mode, set, host) => (mode === 'levels' ? levelsOf(host, set) : undefined),
  ...endless,
  artSet: ({ board }) => placeOf(board),
  art: (theme, place = 'warehouse', look) => ({
    ...art(theme, look),
    ...placeTiles(PLACES[place as PlaceId], theme),
    ...aidArt(theme),
  }),
  rumble: (event) => (event.type === 'stepped' && event.steps.at(-1)?.push?.ontoGoal ? GOAL_RUMBLE : undefined),
  aspect: ({ board }) => (Math.max(board.width, board.height) > SMALL_BOARD ? undefined : board.width / board.height),
  createView,
  createController,
  files,
  mergeLibrary,
  loadReview: () => import('./review'),
}
