import type { Text } from './en'

const text: Text = {
  tagline: 'Ache a lanterna entre as sebes.',
  howToPlay: [
    'Guie a raposa pelas sebes até a lanterna.',
    'Cada labirinto é maior que o anterior. Seu recorde é o menor número de passos, e o resultado mostra o caminho mais curto.',
  ],
  actions: {
    up: 'Para cima',
    left: 'Esquerda',
    down: 'Para baixo',
    right: 'Direita',
    sayExit: 'Ler onde está a lanterna',
  },
  gestures: { swipe: 'Um passo', swipeHold: 'Seguir andando' },
  labels: { moves: 'Passos', shortest: 'Menor caminho' },
  won: 'Você achou o caminho!',
  spoken: { wall: 'sebe', floor: 'caminho', finish: 'lanterna', blocked: 'Bloqueado' },
  tips: ['Guie a raposa até a lanterna.'],
  modes: { journey: { name: 'Jornada', about: 'Quarenta labirintos em cinco mundos.' } },
}

export default text
