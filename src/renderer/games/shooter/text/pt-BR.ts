import type { Catalogue } from './en'

const text: Catalogue = {
  tagline: 'Defenda o céu da noite.',
  howToPlay: [
    'Sua arma dispara sozinha: você só pilota. No Clássico, aviões pequenos caem com um tiro, médios com três e grandes com oito, e cada batida custa uma das cinco vidas.',
    'Pegue os paraquedas, que trazem armas melhores e bombas que limpam o céu.',
    'Na campanha eles revidam. Só o ponto no meio do seu avião pode ser atingido: voe devagar para vê-lo. Abates seguidos, raspões e formações inteiras valem mais.',
  ],
  actions: { up: 'Avançar', left: 'Esquerda', down: 'Recuar', right: 'Direita', bomb: 'Bomba', slow: 'Voar devagar' },
  gestures: { drag: 'Voar', button: 'Bomba' },
  labels: {
    score: 'Pontos',
    level: 'Nível',
    lives: 'Vidas',
    bombs: 'Bombas',
    doubleShot: 'Tiro duplo',
    chain: 'Sequência',
    power: 'Força',
    difficulty: 'Dificuldade',
    stage: 'Fase',
    part: 'Trecho',
  },
  lost: 'Fim de jogo',
  modes: {
    classic: { name: 'Clássico', about: 'Eles nunca atiram, e nunca param de vir.' },
    campaign: { name: 'Campanha', about: 'Cinco fases, cinco chefes, e eles revidam.', won: 'O céu é seu!' },
    practice: { name: 'Treino', about: 'Qualquer fase ou chefe que você já alcançou.' },
  },
  won: 'Fase concluída',
  choices: {
    difficulty: { '0': 'Cadete', '1': 'Piloto', '2': 'Ás' },
    stage: { '1': 'O Litoral', '2': 'O Cânion', '3': 'A Cidade', '4': 'O Gelo', '5': 'A Órbita' },
    part: {
      '1': 'O Litoral',
      '2': 'Pelicano',
      '3': 'O Cânion',
      '4': 'Escorpião',
      '5': 'A Cidade',
      '6': 'Sentinela',
      '7': 'O Gelo',
      '8': 'Geleira',
      '9': 'A Órbita',
      '10': 'Eclipse',
    },
  },
  ideas: [
    'Derrube formações inteiras.',
    'Os falcões mergulham onde você está.',
    'Não pare, e passe entre os anéis.',
    'As minas estouram quando atingidas.',
    'Gire com as espirais.',
  ],
  warning: 'Perigo',
  continueFrom: (stage) => `Continuar da fase ${stage}`,
  tally: {
    title: 'Fase concluída',
    downed: 'Abatidos',
    formations: 'Formações inteiras',
    grazes: 'Raspões',
    longestChain: 'Maior sequência',
    flawless: 'Chefe sem dano',
    bonus: 'Bônus',
  },
}

export default text
