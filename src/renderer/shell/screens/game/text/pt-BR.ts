import type { GameText } from './en'

export default {
  startPrompt: (key) => `Aperte ${key} para começar`,
  pause: { title: 'Em pausa', quit: 'Voltar ao início' },
  restart: {
    title: 'Começar de novo?',
    body: 'Esta partida será perdida, e seus pontos não vão contar.',
    cancel: 'Manter esta partida',
  },
  retry: { holdKey: (key) => `Segure ${key} para repetir`, holdButton: 'Segure o botão para repetir' },
  result: {
    first: 'Seu primeiro recorde',
    newBest: (previous) => `Novo recorde! Era ${previous}.`,
    equalBest: 'Igual ao seu recorde',
    yourBest: (best) => `Seu recorde é ${best}`,
    again: 'Jogar de novo',
    next: 'Próximo nível',
    another: 'Criar um novo',
    firstUnaided: 'Seu primeiro recorde sem ajuda',
  },
  history: 'Histórico',
  newGame: 'Novo jogo',
  reviewUnfinished: 'Analisar até aqui (é uma dica)',
  watchReplay: 'Ver o replay',
  raceBest: 'Correr contra seu recorde',
  tryAgain: 'Tentar de 10 segundos antes',
  copyCode: 'Copiar o código',
  closeOptions: 'Pronto',
  daily: {
    needsWin: 'Chegue ao fim para marcar o dia como feito.',
    needsScore: (score) => `Faça ${score} pontos para marcar o dia como feito.`,
  },
  players: {
    change: 'Jogadores',
    padLost: (name) => `O controle de ${name} foi desconectado. Conecte-o de novo ou aperte um botão em outro.`,
    handicaps: 'Vantagens',
    handicapsAbout: 'Facilite para um ou dificulte para o outro, até que qualquer um possa vencer.',
    offer: (name) => `Equilibrar para ${name}`,
    wins: (name) => `${name} venceu`,
    draw: 'Empate',
    rematch: 'Revanche',
  },
} satisfies GameText
