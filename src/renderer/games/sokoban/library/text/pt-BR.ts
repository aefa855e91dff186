import { counter } from '#shared/messages/count'
import type { Catalogue } from './en'

const count = counter('pt-BR')
const plain = (amount: number): string => count(amount, { other: '#' })
const levels = (amount: number): string => count(amount, { one: '# nível', other: '# níveis' })

export default {
  searchHint: 'Título, autor, coleção ou número',
  tabs: { collections: 'Coleções', levels: 'Níveis', duplicates: 'Repetidos' },
  found: {
    collections: (amount) => count(amount, { one: '# coleção', other: '# coleções' }),
    levels,
    duplicates: levels,
  },
  showLevels: (amount) => `Mostrar ${count(amount, { one: '# nível encontrado', other: '# níveis encontrados' })}`,
  reading: 'Percorrendo suas coleções…',
  copies: (amount) => `${plain(amount)} cópias`,
  likeness: { same: 'Idêntico', decorated: 'Quase igual', turned: 'Girado ou virado' },
  aboutDuplicates:
    'Um nível repetido é o mesmo desafio, ainda que girado, espelhado, decorado ou iniciado em outra casa.',
  metrics: { moves: 'Passos', pushes: 'Empurrões', boxLines: 'Linhas de caixa', boxChanges: 'Trocas de caixa' },
  origins: { yours: 'Sua', file: 'Do arquivo', optimiser: 'Otimizador', solver: 'Solucionador', helped: 'Com ajuda' },
  solutions: {
    none: 'Este nível ainda não tem solução. Cada vitória sua ficará guardada aqui.',
    solve: 'Pedir ao solucionador',
    about: 'Só as suas vitórias sem ajuda valem recordes. Ver ou copiar outra solução conta como ajuda nesta partida.',
    best: 'A melhor daqui',
    proved: 'O mínimo possível',
    watch: 'Ver',
    pause: 'Pausar',
    move: 'Passo',
    name: 'Dê um nome',
    copy: 'Copiar os passos',
    fewer: { moves: 'Menos passos', pushes: 'Menos empurrões' },
  },
  optimiser: {
    title: (collection) => `Otimizar ${collection}`,
    about:
      'O otimizador encurta a melhor solução de cada nível enquanto você joga. O que ele achar fica ao lado das suas.',
    measure: 'Mínimo de',
    time: 'Tempo por nível',
    solves: 'Resolver os níveis sem solução',
    working: 'Procurando…',
    stop: 'Parar o otimizador',
    dismiss: 'Pronto',
    tally: (improved, tried, proved) =>
      `Melhoradas: ${plain(improved)} de ${plain(tried)}. Com mínimo provado: ${plain(proved)}.`,
    saved: {
      moves: (amount) => count(amount, { one: '# passo a menos.', other: '# passos a menos.' }),
      pushes: (amount) => count(amount, { one: '# empurrão a menos.', other: '# empurrões a menos.' }),
    },
    proved: { moves: 'Nenhuma solução tem menos passos.', pushes: 'Nenhuma solução tem menos empurrões.' },
    tidied: 'Foi encontrada uma solução mais enxuta.',
    noGain: 'Nada mais curto foi encontrado.',
    nothingToDo: 'Nenhuma solução foi otimizada.',
    gaveUp: 'Nenhuma solução foi encontrada.',
    failed: (reason) => `O otimizador parou (${reason}). O que ele achou está guardado.`,
  },
} satisfies Catalogue
