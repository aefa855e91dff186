import type { Text } from './en'

const text: Text = {
  tagline: 'Tafuta taa katikati ya vichaka.',
  howToPlay: [
    'Mwongoze mbweha kupitia vichaka hadi kwenye taa.',
    'Kila mzingile ni mkubwa kuliko uliopita. Rekodi yako ni hatua chache zaidi, na matokeo huonyesha njia fupi kabisa.',
  ],
  actions: { up: 'Juu', left: 'Kushoto', down: 'Chini', right: 'Kulia', sayExit: 'Soma taa ilipo' },
  gestures: { swipe: 'Hatua moja', swipeHold: 'Endelea kutembea' },
  labels: { moves: 'Hatua', shortest: 'Njia fupi' },
  won: 'Umepata njia!',
  spoken: { wall: 'kichaka', floor: 'njia', finish: 'taa', blocked: 'Pamezibwa' },
  tips: ['Mwongoze mbweha hadi kwenye taa.'],
  modes: { journey: { name: 'Safari', about: 'Mizingile arobaini katika dunia tano.' } },
}

export default text
