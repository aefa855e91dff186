import { counter } from '#shared/messages/count'
import type { Press } from '../detail'
import type { Area, Stance } from '../placement-words'
import type { Catalogue } from './en'

const count = counter('pt-BR')
const holes = (amount: number): string => count(amount, { one: 'um buraco', other: '# buracos' })
const lines = (amount: number): string => count(amount, { one: 'uma linha', other: '# linhas' })
const presses = (amount: number): string =>
  amount === 0 ? 'Nenhum toque' : count(amount, { one: '# toque', other: '# toques' })

const STANCES: Record<Stance, string> = {
  flat: 'deite-a',
  upright: 'ponha-a em pé',
  flipped: 'vire-a ao contrário e solte-a',
  tucked: 'encaixe-a sob a saliência',
  square: 'solte-a',
}
const AREAS: Record<Area, string> = {
  leftWall: 'junto à parede esquerda',
  left: 'à esquerda',
  middle: 'no meio',
  right: 'à direita',
  rightWall: 'junto à parede direita',
  furtherLeft: 'um pouco mais à esquerda',
  furtherRight: 'um pouco mais à direita',
}
const PRESSES: Record<Press, string> = {
  left: 'toque para a esquerda',
  right: 'toque para a direita',
  wallLeft: 'segure para a esquerda',
  wallRight: 'segure para a direita',
  cw: 'gire no sentido horário',
  ccw: 'gire no sentido anti-horário',
  half: 'dê meia-volta',
}

const text: Catalogue = {
  kinds: {
    hole: 'Buraco',
    'blocked-well': 'Vão tapado',
    misdrop: 'Errou por uma coluna',
    'buried-hole': 'Buraco enterrado',
    'tall-stack': 'Pilha alta demais',
    'top-out': 'Sem espaço',
    'missed-clear': 'Linha perdida',
    'missed-dig': 'Entulho que ficou',
    'missed-t-spin': 'T-spin perdido',
    'missed-perfect-clear': 'Limpeza total perdida',
    'wasted-presses': 'Toques a mais',
    'dead-end': 'Sem saída',
    'best-clear': 'Melhor jogada',
    'tidy-stack': 'Pilha caprichada',
    solved: 'Resolvido',
  },
  join: (first, second) => `${first} ${second}`,
  faults: {
    holes: (piece, amount) => `Esta peça ${piece} deixou ${holes(amount)} embaixo.`,
    blockedWell: (piece, amount) => `Esta peça ${piece} tapou o único vão de ${lines(amount)}.`,
    buried: (piece) => `Esta peça ${piece} empilhou mais blocos sobre um buraco.`,
    tall: (piece, top) => `Esta peça ${piece} chegou a ${top} linhas de altura.`,
    topOut: (piece) => `Depois desta peça ${piece}, não sobrou espaço.`,
    lines: (piece, amount) =>
      `Esta peça ${piece} ${amount === 0 ? 'não limpou nenhuma linha' : `limpou só ${lines(amount)}`}.`,
    garbage: (piece, amount) =>
      `Esta peça ${piece} ${amount === 0 ? 'não limpou' : `limpou só ${lines(amount)} de`} entulho.`,
    spoiltSlot: (piece) => `Esta peça ${piece} estragou um vão pronto para um T-spin.`,
    perfect: (piece) => `Esta peça ${piece} deixou escapar uma limpeza total.`,
    deadEnd: (piece) => `Depois desta peça ${piece}, o objetivo ficou fora de alcance.`,
    lastChance: 'Daqui ainda dava para resolver o enigma.',
  },
  gains: {
    holes: (amount) =>
      amount === 0 ? 'não deixar buraco' : count(amount, { one: 'deixar só um', other: 'deixar só #' }),
    linesAndNoHole: (amount) => `limpar ${lines(amount)} sem deixar buraco`,
    openWell: 'manter esse vão aberto',
    unburied: 'não enterrar mais esse buraco',
    lower: (amount) => `ficar ${lines(amount)} mais abaixo`,
    room: 'deixar espaço para a próxima peça',
    lines: (amount) => `limpar ${lines(amount)}`,
    garbage: (amount) => `tirar ${lines(amount)} de entulho`,
    laterSpin: (amount) => `deixar a peça T entrar girando e limpar ${lines(amount)}`,
    perfect: (pieces) => count(pieces, { one: 'esvaziar o poço', other: 'esvaziar o poço em # peças' }),
    solves: (pieces) => count(pieces, { one: 'resolver o enigma', other: 'chegar ao objetivo em # peças' }),
  },
  advise({ other, stance, area }, gain) {
    const advice = `${STANCES[stance]} ${AREAS[area]} para ${gain}.`
    if (!other) return advice.charAt(0).toUpperCase() + advice.slice(1)
    return other.usesHold
      ? `Use Reservar para pegar a peça ${other.type} e ${advice}`
      : `Fique com a peça ${other.type}, sem reservar, e ${advice}`
  },
  misdrop(piece, side, amount, gain) {
    const [wrong, right] = side === 'left' ? ['esquerda', 'direita'] : ['direita', 'esquerda']
    return `Esta peça ${piece} caiu uma coluna à ${wrong} do lugar e deixou ${holes(amount)}. Mova-a um passo à ${right} para ${gain}.`
  },
  spin: (area, amount, usesHold) =>
    `Havia um T-spin pronto ${AREAS[area]}. ${usesHold ? 'Use Reservar para pegar a peça T, desça-a' : 'Desça a peça T'} até o vão e gire para limpar ${lines(amount)}.`,
  presses: (piece, used, needed, moves) =>
    needed === 0
      ? `Esta peça ${piece} levou ${presses(used)}, mas já começou acima do lugar certo. Basta derrubar.`
      : `Esta peça ${piece} levou ${presses(used)}, mas ${count(needed, { one: 'basta um', other: 'bastam #' })}: ${moves.map((move) => PRESSES[move]).join(', depois ')}.`,
  best: {
    lines: (piece, amount) =>
      count(amount, {
        one: `Esta peça ${piece} completou e limpou uma linha.`,
        other: `Esta peça ${piece} limpou # linhas de uma vez.`,
      }),
    spin: (amount) => `Você girou esta peça T para dentro do vão, num T-spin, e limpou ${lines(amount)}.`,
    perfect: (piece) => `Esta peça ${piece} esvaziou o poço inteiro: uma limpeza total.`,
    tidy: (pieces) => `Você colocou ${pieces} peças seguidas sem fazer buraco.`,
    solved: (piece) => `Esta peça ${piece} resolveu o enigma.`,
  },
  tasks: {
    hole: 'Coloque uma peça deixando o mínimo de buracos.',
    'blocked-well': 'Coloque uma peça sem tapar o vão fundo.',
    misdrop: 'Coloque esta peça sem deixar buraco.',
    'buried-hole': 'Coloque uma peça sem enterrar nem criar buracos.',
    'tall-stack': 'Coloque uma peça bem embaixo, sem criar buracos.',
    'top-out': 'Coloque uma peça e deixe espaço para a próxima.',
    'missed-clear': 'Limpe o máximo de linhas com uma peça.',
    'missed-dig': 'Limpe o máximo de entulho com uma peça.',
    'missed-t-spin': (pieces) => count(pieces, { one: 'Faça um T-spin.', other: 'Faça um T-spin em até # peças.' }),
    'missed-perfect-clear': (pieces) =>
      count(pieces, { one: 'Esvazie o poço com uma peça.', other: 'Esvazie o poço com # peças.' }),
    'wasted-presses': 'Ponha a peça no mesmo lugar com menos toques.',
    'dead-end': 'Resolva o enigma a partir daqui.',
  },
  results: {
    holes: (amount) =>
      amount === 0 ? 'Nenhum buraco novo' : count(amount, { one: '# buraco novo', other: '# buracos novos' }),
    lines: (amount) => (amount === 0 ? 'Nenhuma linha' : count(amount, { one: '# linha', other: '# linhas' })),
    garbage: (amount) =>
      amount === 0
        ? 'Nenhum entulho limpo'
        : count(amount, { one: '# linha de entulho', other: '# linhas de entulho' }),
    spin: (amount) =>
      amount === 0 ? 'Sem T-spin' : count(amount, { one: 'T-spin, # linha', other: 'T-spin, # linhas' }),
    top: (row) => `Até a linha ${row}`,
    presses,
    buried: 'Buraco mais enterrado',
    unburied: 'Nada sobre o buraco',
    perfect: 'Limpeza total',
    imperfect: 'Sem limpeza total',
    solved: 'Resolvido',
    unsolved: 'Não resolvido',
    alive: 'Espaço para a próxima peça',
    toppedOut: 'Sem espaço',
    elsewhere: 'Caiu em outro lugar',
    nothing: 'Nenhuma peça colocada',
  },
  curves: { room: 'Espaço no poço', finesse: 'Peças sem toques a mais', solvable: 'Objetivo ao alcance' },
  advice: {
    hole: 'Procure um lugar com o formato da parte de baixo da peça. O Zen dá tempo para olhar, e dicas.',
    'blocked-well': 'Deixe uma coluna aberta para o I e construa nas outras nove.',
    misdrop: 'Confira a sombra antes de derrubar. Em Precisão, cada coluna vira hábito.',
    'buried-hole': 'Construa ao lado do buraco, não acima, para que a próxima linha o abra.',
    'tall-stack': 'Preencha primeiro os pontos mais baixos e mantenha o topo da pilha nivelado.',
    'top-out': 'Perto do topo, mantenha o meio baixo e aproveite qualquer linha.',
    'missed-clear': 'Antes de derrubar, veja se esta peça ou a da reserva completa alguma linha.',
    'missed-dig': 'Ache o vão na primeira linha de entulho e guarde uma peça que caiba nele.',
    'missed-t-spin': 'Aprenda a ver um vão em forma de T sob uma saliência e deixe-o livre para o T.',
    'missed-perfect-clear': 'Com a pilha baixa, veja se as próximas peças a completam sem sobras.',
    'wasted-presses': 'Segure a direção para chegar à parede e gire para os dois lados.',
    'dead-end': 'Descubra onde vai a última peça antes de derrubar a primeira.',
  },
}

export default text
