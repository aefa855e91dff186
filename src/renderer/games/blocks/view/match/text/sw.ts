import type { Catalogue } from './en'

const text: Catalogue = {
  takesRound: (name) => `${name} ameshinda raundi`,
  youTakeRound: 'Umeshinda raundi',
  you: 'Wewe',
  firstTo: (number) => `Hadi ${number}`,
  drawnRound: 'Raundi ni sare',
  round: (number) => `Raundi ya ${number}`,
  matchPoint: 'Raundi ya kuamua',
  pace: (pieces) => `Hucheza vipande ${pieces} kwa sekunde.`,
  evenGarbage: 'Nyote mnapokea kifusi chote.',
  easedGarbage: 'Unapokea robo ya kifusi, nayo mara mbili.',
  olderRules: 'Pambano hili linafuata sheria za zamani: raundi moja tu.',
  overtime: 'Muda wa ziada',
}

export default text
