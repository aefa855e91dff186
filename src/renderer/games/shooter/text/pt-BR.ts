import type { Text } from './en'

const text: Text = {
  tagline: 'Defenda o céu da noite.',
  howToPlay: [
    'Sua arma dispara sozinha: você só pilota. Aviões pequenos caem com um tiro, médios com três e grandes com oito. Cada batida custa uma das cinco vidas.',
    'Pegue os paraquedas. Um dobra seu tiro por vinte segundos. O outro traz uma bomba, que limpa o céu mas não dá pontos.',
  ],
  actions: { up: 'Avançar', left: 'Esquerda', down: 'Recuar', right: 'Direita', bomb: 'Bomba' },
  gestures: { drag: 'Voar', button: 'Bomba' },
  labels: { score: 'Pontos', level: 'Nível', lives: 'Vidas', bombs: 'Bombas', doubleShot: 'Tiro duplo' },
  lost: 'Fim de jogo',
  modes: { classic: { name: 'Clássico', about: 'Eles nunca atiram, e nunca param de vir.' } },
}

export default text
