import { counter } from '#shared/messages/count'
import type { RecordsText } from './en'

const count = counter('sw')

export default {
  top: 'Kumi bora',
  recent: 'Karibuni',
  starred: 'Zenye nyota',
  table: 'Kwa',
  runs: 'Michezo',
  played: 'Muda wa kucheza',
  watch: (result) => `Tazama ${result}`,
  review: (result) => `Chambua ${result}`,
  race: (result) => `Shindana na ${result}`,
  whose: 'Rekodi za nani',
  allGames: 'Michezo yote',
  unfinished: 'Haukukamilika',
  elsewhere: 'Kutoka faili au msimbo',
  open: 'Fungua marudio',
  assisted: 'Kwa msaada',
  weeks: {
    title: (figure) => `${figure}, kwa wiki`,
    better: 'Bora zaidi',
    latest: 'Wiki ya karibuni',
    best: 'Bora',
    typical: 'Kawaida',
    weekOf: (date) => `Wiki ya ${date}`,
    spoken: (runs, best, typical) =>
      `${count(runs, { one: 'mchezo #', other: 'michezo #' })}, bora ${best}, kawaida ${typical}`,
  },
} satisfies RecordsText
