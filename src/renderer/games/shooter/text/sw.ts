import type { Text } from './en'

const text: Text = {
  tagline: 'Linda anga la usiku.',
  howToPlay: [
    'Bunduki yako hufyatua yenyewe: kazi yako ni kuruka. Ndege ndogo huanguka kwa pigo moja, za kati matatu na kubwa manane. Mgongano hugharimu moja ya maisha yako matano.',
    'Daka miavuli. Mmoja hukupa risasi mbili kwa sekunde ishirini. Mwingine huleta bomu, linalosafisha anga bila kukupa alama.',
  ],
  actions: { up: 'Mbele', left: 'Kushoto', down: 'Nyuma', right: 'Kulia', bomb: 'Bomu' },
  gestures: { drag: 'Ruka', button: 'Bomu' },
  labels: { score: 'Alama', level: 'Kiwango', lives: 'Maisha', bombs: 'Mabomu', doubleShot: 'Risasi mbili' },
  lost: 'Mchezo umeisha',
  modes: { classic: { name: 'Asili', about: 'Hawafyatui kamwe, wala hawaachi kuja.' } },
}

export default text
