import type { GameKit } from '#engine/game'
import { swipeToWalk } from '#engine/input/swipe'
import { Viewport } from '#engine/stage/viewport'
import { localised } from '#engine/locale'
import { art, thumbnail } from './art'
import { JOURNEY_LENGTH, journeyMaze } from './rules/journey'
import { TEXT } from './text'
import { rules, type Event, type Setup, type State } from './rules'
import { soundtrack } from './sound'
import { narrator } from './view/narrator'
import { MazeScene } from './view/scene'

/** In squares, so that the light round the start and the finish is not cut off. */
const MARGIN = 1

export const kit: GameKit<Setup, State, Event> = {
  rules,
  soundtrack,
  levels: () => ({
    count: JOURNEY_LENGTH,
    id: String,
    setup: (level) => ({ rows: journeyMaze(level) }),
    thumbnail: (level, look) => thumbnail(journeyMaze(level), look),
    note: (level) => localised(TEXT).tips[level - 1],
  }),
  art,
  aspect: ({ board }) => (board.width + MARGIN) / board.height,
  view: (seat) => ({
    ...narrator(seat),
    scene: (context) => new MazeScene(context, new Viewport(() => seat.run.state.board)),
    gesture: (stroke) => swipeToWalk(seat, stroke),
  }),
}
