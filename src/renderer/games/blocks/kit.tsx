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
  rumble: (event) =>
    event.type === 'locked'
      ? event.rows.length * 0.15
      : { 'hard-dropped': 0.1, 'topped-out': 0.8 }[event.type as string],
  aspect: () => FIELD.width / FIELD.height,
  view: (seat) => ({
    scene: (context) => new BlocksScene(context),
    gesture: (stroke) => blocksGesture(seat, stroke),
    overlay: () => <Overlay />,
  }),
}
