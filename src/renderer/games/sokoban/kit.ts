import type { GameKit } from '#engine/game'
import { swipeToWalk } from '#engine/input/swipe'
import { art } from './art'
import { rules, type Event, type Setup, type State } from './rules'
import { soundtrack } from './sound'
import { narrator } from './view/narrator'
import { SokobanScene } from './view/scene'

export const kit: GameKit<Setup, State, Event> = {
  rules,
  soundtrack,
  art,
  rumble: (event) => (event.type === 'stepped' && event.step.push?.ontoGoal ? 0.15 : undefined),
  aspect: ({ board }) => board.width / board.height,
  view: (seat) => ({
    ...narrator(seat),
    scene: (context) => new SokobanScene(context),
    gesture: (stroke) => swipeToWalk(seat, stroke),
  }),
}
