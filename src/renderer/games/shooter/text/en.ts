import type { GameText } from '#engine/game'

export const en = {
  tagline: 'Hold the night sky.',
  howToPlay: [
    'Your gun fires by itself: all you do is fly. In Classic, small planes take one hit, medium ones three and large ones eight, and a crash costs one of five lives.',
    'Catch the parachutes, for better guns and for bombs that clear the sky.',
    'In the campaign they shoot back. Only the dot at your plane’s middle can be hit: fly slowly to see it. Kills in quick succession, near misses and whole formations score more.',
  ],
  actions: {
    up: 'Fly forward',
    left: 'Fly left',
    down: 'Fly back',
    right: 'Fly right',
    bomb: 'Bomb',
    slow: 'Fly slowly',
  },
  gestures: { drag: 'Fly', button: 'Bomb' },
  labels: {
    score: 'Score',
    level: 'Level',
    lives: 'Lives',
    bombs: 'Bombs',
    doubleShot: 'Double shot',
    chain: 'Chain',
    power: 'Power',
    difficulty: 'Difficulty',
    stage: 'Stage',
    part: 'Section',
  },
  lost: 'Game over',
  modes: {
    classic: { name: 'Classic', about: 'They never shoot back, and they never stop coming.' },
    campaign: { name: 'Campaign', about: 'Five stages, five bosses, and they shoot back.', won: 'The sky is yours!' },
    practice: { name: 'Practice', about: 'Any stage or boss that you have reached.' },
  },
  won: 'Stage clear',
  choices: {
    difficulty: { '0': 'Cadet', '1': 'Pilot', '2': 'Ace' },
    stage: { '1': 'The Coast', '2': 'The Canyon', '3': 'The City', '4': 'The Ice', '5': 'Orbit' },
    part: {
      '1': 'The Coast',
      '2': 'Pelican',
      '3': 'The Canyon',
      '4': 'Scorpion',
      '5': 'The City',
      '6': 'Warden',
      '7': 'The Ice',
      '8': 'Glacier',
      '9': 'Orbit',
      '10': 'Eclipse',
    },
  },
  ideas: [
    'Shoot down whole formations.',
    'Hawks dive at where you are.',
    'Keep moving, and slip through the rings.',
    'Mines burst when they are shot.',
    'Turn with the spirals.',
  ],
  warning: 'Warning',
  continueFrom: (stage: string): string => `Continue from stage ${stage}`,
  tally: {
    title: 'Stage clear',
    downed: 'Shot down',
    formations: 'Whole formations',
    grazes: 'Near misses',
    longestChain: 'Longest chain',
    flawless: 'Boss without a hit',
    bonus: 'Bonus',
  },
} satisfies GameText & Record<string, unknown>

export type Catalogue = typeof en
