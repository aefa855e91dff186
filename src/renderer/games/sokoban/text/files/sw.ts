import type { Catalogue } from './en'

export default {
  title: 'Je, hiki ndicho kiwango?',
  about: 'Faili hii inaweza kusomwa kwa njia zaidi ya moja. Hakikisha maana ya kila herufi.',
  space: 'Nafasi',
  playable: 'Kinaweza kuchezwa.',
  playableOf: (playable, all) => `Viwango ${playable} kati ya ${all} vilivyo hapa vinaweza kuchezwa.`,
  shown: 'Kiwango kinachoonyeshwa',
  meanings: {
    '#': 'Ukuta',
    ' ': 'Sakafu',
    $: 'Sanduku',
    '.': 'Alama',
    '*': 'Sanduku kwenye alama',
    '@': 'Mtunzaji',
    '+': 'Mtunzaji kwenye alama',
  },
} satisfies Catalogue
