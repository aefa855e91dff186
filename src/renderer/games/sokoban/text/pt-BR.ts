import { counter } from '#shared/messages/count'
import type { Text } from './en'

const count = counter('pt-BR')

const text: Text = {
  tagline: 'Leve cada caixa ao seu lugar.',
  howToPlay: [
    'Empurre cada caixa até uma marca verde. Só dá para empurrar uma caixa por vez, e nunca puxar.',
    'Uma caixa no canto fica lá para sempre, então pense antes. Você pode desfazer à vontade, até um reinício.',
    'Não há pressa. Seu recorde em cada nível é o menor número de passos.',
  ],
  actions: {
    up: 'Para cima',
    left: 'Esquerda',
    down: 'Para baixo',
    right: 'Direita',
    sayBoxes: 'Ler as caixas',
    sayGoals: 'Ler as marcas',
  },
  gestures: { swipe: 'Um passo', swipeHold: 'Seguir andando' },
  labels: { moves: 'Passos', pushes: 'Empurrões' },
  won: 'Resolvido!',
  spoken: {
    wall: 'parede',
    floor: 'piso',
    goal: 'marca',
    outside: 'fora',
    box: 'caixa',
    boxOnGoal: 'caixa na marca',
    blocked: 'Bloqueado',
    pushed: 'Empurrou',
    onGoal: 'Você está numa marca',
    left: (boxes) => count(boxes, { one: 'Falta # caixa', other: 'Faltam # caixas' }),
  },
  tips: [
    'Ande contra a caixa para empurrá-la até a marca verde.',
    'Não dá para puxar. Contorne a caixa para mudar o rumo dela.',
    'Cada caixa precisa de uma marca. Qualquer uma serve.',
    'Caixa no canto fica presa. Se acontecer, desfaça.',
    'Às vezes a caixa precisa ir para longe antes de voltar.',
    'Uma caixa na marca ainda pode estar no caminho.',
    'Preencha primeiro o fundo.',
    'Duas caixas em fila pesam demais. Separe-as.',
    'Deixe a porta livre.',
    'Antes de empurrar, veja como chegar atrás dela.',
    'Qual caixa tem de chegar por último?',
    'No aperto, abra espaço primeiro.',
    'Deixe uma caixa em lugar seguro enquanto move outra.',
    'Pense de trás para a frente, a partir da sala pronta.',
    'Tudo o que você aprendeu, numa sala só.',
  ],
  modes: {
    levels: {
      name: 'Níveis',
      about: 'Nossas salas, da mais leve à mais difícil, e qualquer coleção que você trouxer.',
    },
  },
}

export default text
