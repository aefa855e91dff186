import type { GameKit } from '#engine/game'
import { swipeToWalk } from '#engine/input/swipe'
import { art } from './art'
import { rules, type Event, type Setup, type State } from './rules'
import { soundtrack } from './sound'
import { SokobanScene } from './view/scene'

export const kit: GameKit<Setup, State, Event> = {
  rules,
  soundtrack,
  art,
  aspect: ({ board }) => board.width / board.height,
  view: (seat) => ({ scene: (context) => new SokobanScene(context), gesture: (stroke) => swipeToWalk(seat, stroke) }),
}
