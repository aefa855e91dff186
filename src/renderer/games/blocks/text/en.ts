import type { GameText } from '#engine/game'

export const en = {
  tagline: 'Fit the pieces, clear the lines.',
  howToPlay: [
    'Move and turn each falling piece. A full row clears, and the run ends when the stack reaches the top.',
    'The outline shows where a piece will land. Hold keeps one for later, once for each piece.',
    'Every ten lines the level rises and pieces fall faster. Four lines at once, T-spins and clears in a row score the most.',
  ],
  actions: {
    left: 'Move left',
    right: 'Move right',
    soft: 'Soft drop',
    drop: 'Hard drop',
    cw: 'Turn right',
    ccw: 'Turn left',
    hold: 'Hold',
  },
  gestures: {
    dragAcross: 'Move',
    tap: 'Turn right',
    tapTwo: 'Turn left',
    dragDown: 'Soft drop',
    flickDown: 'Hard drop',
    flickUp: 'Hold',
  },
  labels: { score: 'Score', lines: 'Lines', level: 'Level', startLevel: 'Start level', hold: 'Hold', next: 'Next' },
  lost: 'Game over',
} satisfies GameText

export type Text = typeof en
