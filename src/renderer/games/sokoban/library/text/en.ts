import { counter } from '#shared/messages/count'

const count = counter('en')
const levels = (amount: number): string => count(amount, { one: '# level', other: '# levels' })
const plain = (amount: number): string => count(amount, { other: '#' })

export const en = {
  searchHint: 'Title, author, collection or number',
  tabs: { collections: 'Collections', levels: 'All levels', duplicates: 'Duplicates' },
  found: {
    collections: (amount: number): string => count(amount, { one: '# collection', other: '# collections' }),
    levels,
    duplicates: levels,
  },
  showLevels: (amount: number): string =>
    `Show ${count(amount, { one: '# matching level', other: '# matching levels' })}`,
  reading: 'Looking through your collections…',
  copies: (amount: number): string => count(amount, { other: '# copies' }),
  likeness: { same: 'Identical', decorated: 'Small changes', turned: 'Turned or flipped' },
  aboutDuplicates:
    'A duplicate is the same puzzle, even if it is turned, mirrored, decorated or begun from another square.',
  metrics: { moves: 'Moves', pushes: 'Pushes', boxLines: 'Box lines', boxChanges: 'Box changes' },
  origins: { yours: 'Yours', file: 'From the file', optimiser: 'Optimiser', solver: 'Solver', helped: 'With help' },
  solutions: {
    none: 'This level has no solution yet. Each of your wins will be kept here.',
    solve: 'Ask the solver',
    about: 'Only your own unaided wins set records. Watching or copying any other solution counts as help in this run.',
    best: 'Best here',
    proved: 'The fewest possible',
    watch: 'Watch',
    pause: 'Pause',
    move: 'Move',
    name: 'Give it a name',
    copy: 'Copy the moves',
    fewer: { moves: 'Fewer moves', pushes: 'Fewer pushes' },
  },
  optimiser: {
    title: (collection: string): string => `Optimise ${collection}`,
    about: 'The optimiser shortens each level’s best solution while you play on. What it finds is kept beside yours.',
    measure: 'Fewest',
    time: 'Time for each level',
    solves: 'Solve levels that have no solution',
    working: 'Searching…',
    stop: 'Stop the optimiser',
    dismiss: 'Done',
    tally: (improved: number, tried: number, proved: number): string =>
      `${plain(improved)} of ${plain(tried)} improved, and ${plain(proved)} proved the best possible.`,
    saved: {
      moves: (amount: number): string => count(amount, { one: '# move saved.', other: '# moves saved.' }),
      pushes: (amount: number): string => count(amount, { one: '# push saved.', other: '# pushes saved.' }),
    },
    proved: { moves: 'No solution has fewer moves.', pushes: 'No solution has fewer pushes.' },
    tidied: 'A neater solution was found.',
    noGain: 'Nothing shorter was found.',
    nothingToDo: 'No solution was optimised.',
    gaveUp: 'No solution was found.',
    failed: (reason: string): string => `The optimiser stopped (${reason}). What it had found is kept.`,
  },
}

export type Catalogue = typeof en
