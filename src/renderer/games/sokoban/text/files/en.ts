export const en = {
  title: 'Is this the level?',
  about: 'This file could be read in more than one way. Check what each symbol means.',
  space: 'Space',
  playable: 'It can be played.',
  playableOf: (playable: string, all: string): string => `${playable} of ${all} levels shown here can be played.`,
  shown: 'Level shown',
  meanings: {
    '#': 'Wall',
    ' ': 'Floor',
    $: 'Crate',
    '.': 'Mark',
    '*': 'Crate on a mark',
    '@': 'Keeper',
    '+': 'Keeper on a mark',
  },
}

export type Catalogue = typeof en
