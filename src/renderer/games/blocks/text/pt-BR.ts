import type { Text } from './en'

const text: Text = {
  tagline: 'Encaixe as peças, limpe as linhas.',
  howToPlay: [
    'Mova e gire cada peça. Uma linha cheia some, e a partida acaba quando a pilha chega ao topo.',
    'O contorno mostra onde a peça vai cair. A reserva guarda uma para depois, uma vez por peça.',
    'A cada dez linhas o nível sobe e as peças caem mais rápido. Quatro linhas de uma vez, T-spins e sequências valem mais.',
  ],
  actions: {
    left: 'Esquerda',
    right: 'Direita',
    soft: 'Descer',
    drop: 'Derrubar',
    cw: 'Girar à direita',
    ccw: 'Girar à esquerda',
    hold: 'Reservar',
  },
  gestures: {
    dragAcross: 'Mover',
    tap: 'Girar à direita',
    tapTwo: 'Girar à esquerda',
    dragDown: 'Descer',
    flickDown: 'Derrubar',
    flickUp: 'Reservar',
  },
  labels: {
    score: 'Pontos',
    lines: 'Linhas',
    level: 'Nível',
    startLevel: 'Nível inicial',
    hold: 'Reserva',
    next: 'Próximas',
  },
  lost: 'Fim de jogo',
}

export default text
