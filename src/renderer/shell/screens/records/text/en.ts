import { counter } from '#shared/messages/count'

const count = counter('en')

export const en = {
  top: 'Top ten',
  recent: 'Recent',
  starred: 'Starred',
  table: 'For',
  runs: 'Runs finished',
  played: 'Time played',
  watch: (result: string): string => `Watch ${result}`,
  review: (result: string): string => `Review ${result}`,
  race: (result: string): string => `Race ${result}`,
  whose: 'Whose records',
  allGames: 'All games',
  unfinished: 'Not finished',
  elsewhere: 'From a file or a code',
  open: 'Open a replay',
  assisted: 'With help',
  weeks: {
    title: (figure: string): string => `${figure}, by week`,
    better: 'Better',
    latest: 'Latest week',
    best: 'Best',
    typical: 'Typical',
    weekOf: (date: string): string => `Week of ${date}`,
    spoken: (runs: number, best: string, typical: string): string =>
      `${count(runs, { one: '# run', other: '# runs' })}, best ${best}, typical ${typical}`,
  },
}

export type RecordsText = typeof en
