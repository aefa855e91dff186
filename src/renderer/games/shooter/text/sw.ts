import type { Catalogue } from './en'

const text: Catalogue = {
  tagline: 'Linda anga la usiku.',
  howToPlay: [
    'Bunduki yako hufyatua yenyewe: kazi yako ni kuruka. Katika Asili, ndege ndogo huanguka kwa pigo moja, za kati matatu na kubwa manane, na mgongano hugharimu moja ya maisha matano.',
    'Daka miavuli, upate bunduki bora na mabomu yanayosafisha anga.',
    'Katika kampeni wanajibu mapigo. Ni kitone cha katikati ya ndege yako tu kinachoweza kupigwa: ruka polepole ukione. Kuangusha mfululizo, kuponea chupuchupu na vikosi vizima huleta alama zaidi.',
  ],
  actions: { up: 'Mbele', left: 'Kushoto', down: 'Nyuma', right: 'Kulia', bomb: 'Bomu', slow: 'Ruka polepole' },
  gestures: { drag: 'Ruka', button: 'Bomu' },
  labels: {
    score: 'Alama',
    level: 'Kiwango',
    lives: 'Maisha',
    bombs: 'Mabomu',
    doubleShot: 'Risasi mbili',
    chain: 'Mfululizo',
    power: 'Nguvu',
    difficulty: 'Ugumu',
    stage: 'Hatua',
    part: 'Sehemu',
  },
  lost: 'Mchezo umeisha',
  modes: {
    classic: { name: 'Asili', about: 'Hawafyatui kamwe, wala hawaachi kuja.' },
    campaign: { name: 'Kampeni', about: 'Hatua tano, wakuu watano, nao wanajibu mapigo.', won: 'Anga ni lako!' },
    practice: { name: 'Mazoezi', about: 'Hatua au mkuu yeyote uliyemfikia.' },
  },
  won: 'Hatua imekamilika',
  choices: {
    difficulty: { '0': 'Kadeti', '1': 'Rubani', '2': 'Gwiji' },
    stage: { '1': 'Pwani', '2': 'Korongo', '3': 'Jiji', '4': 'Barafu', '5': 'Obiti' },
    part: {
      '1': 'Pwani',
      '2': 'Mwari',
      '3': 'Korongo',
      '4': 'Nge',
      '5': 'Jiji',
      '6': 'Mlinzi',
      '7': 'Barafu',
      '8': 'Barafuto',
      '9': 'Obiti',
      '10': 'Kupatwa',
    },
  },
  ideas: [
    'Angusha vikosi vizima.',
    'Mwewe hujirusha pale ulipo.',
    'Usisimame, penya katikati ya pete.',
    'Mabomu ya angani hupasuka yakipigwa.',
    'Zunguka pamoja na mizunguko.',
  ],
  warning: 'Hatari',
  continueFrom: (stage) => `Endelea kutoka hatua ya ${stage}`,
  tally: {
    title: 'Hatua imekamilika',
    downed: 'Zilizoangushwa',
    formations: 'Vikosi vizima',
    grazes: 'Chupuchupu',
    longestChain: 'Mfululizo mrefu',
    flawless: 'Mkuu bila kupigwa',
    bonus: 'Bonasi',
  },
}

export default text
