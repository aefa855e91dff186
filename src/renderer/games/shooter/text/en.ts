import type { GameText } from '#engine/game'

export const en = {
  tagline: 'Hold the night sky.',
  howToPlay: [
    'Your gun fires by itself: all you do is fly. Small planes take one hit, medium ones three and large ones eight. A crash costs one of your five lives.',
    'Catch the parachutes. One doubles your shot for twenty seconds. The other brings a bomb, which clears the sky but scores nothing.',
  ],
  actions: { up: 'Fly forward', left: 'Fly left', down: 'Fly back', right: 'Fly right', bomb: 'Bomb' },
  gestures: { drag: 'Fly', button: 'Bomb' },
  labels: { score: 'Score', level: 'Level', lives: 'Lives', bombs: 'Bombs', doubleShot: 'Double shot' },
  lost: 'Game over',
  modes: { classic: { name: 'Classic', about: 'They never shoot back, and they never stop coming.' } },
} satisfies GameText & Record<string, unknown>

export type Text = typeof en
