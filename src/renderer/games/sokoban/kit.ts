import type { GameKit } from '#engine/game'
import { art } from './art'
import { rules, type Event, type Setup, type State } from './rules'
import { soundtrack } from './sound'
import { SokobanScene } from './view/scene'

export const kit: GameKit<Setup, State, Event> = {
  rules,
  soundtrack,
  art,
  aspect: ({ board }) => board.width / board.height,
  scene: (context) => new SokobanScene(context),
}
