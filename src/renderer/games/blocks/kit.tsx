import type { GameKit } from '#engine/game'
import { art } from './art'
import { rules } from './rules'
import type { Event, Setup, State } from './rules/state'
import { soundtrack } from './sound'
import { blocksGesture } from './view/gesture'
import { FIELD } from './view/layout'
import { Overlay } from './view/overlay'
import { BlocksScene } from './view/scene'

export const kit: GameKit<Setup, State, Event> = {
  rules,
  soundtrack,
  art,
  aspect: () => FIELD.width / FIELD.height,
  view: (seat) => ({
    scene: (context) => new BlocksScene(context),
    gesture: (stroke) => blocksGesture(seat, stroke),
    overlay: () => <Overlay />,
  }),
}
