import type { GameKit } from '#engine/game'
import { art } from './art'
import { rules } from './rules'
import type { Event, Setup, State } from './rules/state'
import { FIELD } from './rules/tuning'
import { soundtrack } from './sound'
import { dragToFly } from './view/gesture'
import { ShooterScene } from './view/scene'
import './view/frame.css'

const RUMBLES: Partial<Record<Event['type'], number>> = {
  bombed: 0.6,
  'player-hit': 0.7,
  'player-destroyed': 1,
  collected: 0.1,
}

export const kit: GameKit<Setup, State, Event> = {
  rules,
  soundtrack,
  setup: () => ({}),
  art,
  rumble: ({ type }) => RUMBLES[type],
  aspect: () => FIELD.width / FIELD.height,
  view: (seat) => ({ scene: (context) => new ShooterScene(context), gesture: (stroke) => dragToFly(seat, stroke) }),
}
