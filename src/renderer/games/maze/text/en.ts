import type { GameText } from '#engine/game'

export const en = {
  tagline: 'Find the lantern in the hedges.',
  howToPlay: [
    'Lead the fox through the hedges to the lantern.',
    'Each maze is larger than the last. Your record for each is the fewest moves, and the result shows the shortest way there is.',
  ],
  actions: {
    up: 'Step up',
    left: 'Step left',
    down: 'Step down',
    right: 'Step right',
    sayExit: 'Read out the way to the lantern',
  },
  gestures: { swipe: 'One step', swipeHold: 'Keep walking' },
  labels: { moves: 'Moves', shortest: 'Shortest way' },
  won: 'You found the way!',
  spoken: { wall: 'hedge', floor: 'path', finish: 'lantern', blocked: 'Blocked' },
  tips: ['Lead the fox to the lantern.'],
  modes: { journey: { name: 'Journey', about: 'Forty mazes in five worlds.' } },
} satisfies GameText & Record<string, unknown>

export type Text = typeof en
