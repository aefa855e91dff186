import { counter } from '#shared/messages/count'
import type { RecordsText } from './en'

const count = counter('pt-BR')

export default {
  top: 'Dez melhores',
  recent: 'Recentes',
  starred: 'Guardados',
  table: 'Para',
  runs: 'Partidas',
  played: 'Tempo de jogo',
  watch: (result) => `Ver ${result}`,
  review: (result) => `Analisar ${result}`,
  race: (result) => `Disputar com ${result}`,
  whose: 'Recordes de quem',
  allGames: 'Todos os jogos',
  unfinished: 'Não concluída',
  elsewhere: 'De um arquivo ou código',
  open: 'Abrir um replay',
  assisted: 'Com ajuda',
  weeks: {
    title: (figure) => `${figure}, por semana`,
    better: 'Melhor',
    latest: 'Semana mais recente',
    best: 'Melhor',
    typical: 'Típico',
    weekOf: (date) => `Semana de ${date}`,
    spoken: (runs, best, typical) =>
      `${count(runs, { one: '# partida', other: '# partidas' })}, melhor ${best}, típico ${typical}`,
  },
} satisfies RecordsText
