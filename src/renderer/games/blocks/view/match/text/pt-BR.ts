import type { Catalogue } from './en'

const text: Catalogue = {
  takesRound: (name) => `${name} leva a rodada`,
  youTakeRound: 'Você leva a rodada',
  you: 'Você',
  firstTo: (number) => `Até ${number}`,
  drawnRound: 'Rodada empatada',
  round: (number) => `Rodada ${number}`,
  matchPoint: 'Vale a partida',
  pace: (pieces) => `Joga ${pieces} peças por segundo.`,
  evenGarbage: 'Os dois recebem todo o entulho.',
  easedGarbage: 'Você recebe um quarto do entulho, e ele o dobro.',
  olderRules: 'Esta partida segue as regras antigas: uma só rodada.',
  overtime: 'Prorrogação',
}

export default text
