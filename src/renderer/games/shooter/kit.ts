import type { GameKit } from '#engine/game'
import { art } from './art'
import { rules } from './rules'
import type { Event, Setup, State } from './rules/state'
import { FIELD } from './rules/tuning'
import { soundtrack } from './sound'
import { dragToFly } from './view/gesture'
import { ShooterScene } from './view/scene'
import './view/frame.css'

export const kit: GameKit<Setup, State, Event> = {
  rules,
  soundtrack,
  art,
  aspect: () => FIELD.width / FIELD.height,
  view: (seat) => ({ scene: (context) => new ShooterScene(context), gesture: (stroke) => dragToFly(seat, stroke) }),
}
