import type { Catalogue } from './en'

export default {
  title: 'É este o nível?',
  about: 'Este arquivo pode ser lido de mais de um jeito. Confira o que cada símbolo significa.',
  space: 'Espaço',
  playable: 'Pode ser jogado.',
  playableOf: (playable, all) => `Dá para jogar ${playable} dos ${all} níveis mostrados aqui.`,
  shown: 'Nível mostrado',
  meanings: {
    '#': 'Parede',
    ' ': 'Chão',
    $: 'Caixa',
    '.': 'Marca',
    '*': 'Caixa na marca',
    '@': 'Estoquista',
    '+': 'Estoquista na marca',
  },
} satisfies Catalogue
