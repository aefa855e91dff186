import type { GameKit } from '#engine/game'
import { swipeToWalk } from '#engine/input/swipe'
import { localised } from '#engine/locale'
import { art, thumbnail } from './art'
import { LEVELS } from './levels'
import { boardId } from './rules/board'
import { TEXT } from './text'
import { rules, type Event, type Setup, type State } from './rules'
import { soundtrack } from './sound'
import { narrator } from './view/narrator'
import { SokobanScene } from './view/scene'

export const kit: GameKit<Setup, State, Event> = {
  rules,
  soundtrack,
  levels: () => ({
    count: LEVELS.length,
    id: (level) => boardId(LEVELS[level - 1]!.rows),
    setup: (level) => ({ rows: LEVELS[level - 1]!.rows }),
    thumbnail: (level, look) => thumbnail(LEVELS[level - 1]!.rows, look),
    note: (level) => localised(TEXT).tips[level - 1],
  }),
  art,
  rumble: (event) => (event.type === 'stepped' && event.step.push?.ontoGoal ? 0.15 : undefined),
  aspect: ({ board }) => board.width / board.height,
  view: (seat) => ({
    ...narrator(seat),
    scene: (context) => new SokobanScene(context),
    gesture: (stroke) => swipeToWalk(seat, stroke),
  }),
}
