import { counter } from '#shared/messages/count'
import { MAX_SIDE } from '../../rules/board'
import { en as common } from '../en'

const count = counter('en')

export const en = {
  ...common,
  spoken: {
    wall: 'wall',
    floor: 'floor',
    goal: 'mark',
    outside: 'outside',
    box: 'crate',
    boxOnGoal: 'crate on a mark',
    blocked: 'Blocked',
    pushed: 'Pushed',
    onGoal: 'You are on a mark',
    left: (boxes: number): string => count(boxes, { one: '# crate to place', other: '# crates to place' }),
    keeper: 'keeper',
  },
  tips: [
    'Walk into the crate to push it onto the green mark.',
    'You can never pull. Walk round a crate to turn it.',
    'Every crate needs a mark. Any mark will do.',
    'A crate in a corner is stuck. If that happens, undo.',
    'Sometimes a crate must go away before it can come back.',
    'A crate on a mark may still be in the way.',
    'Fill the far end first.',
    'Two crates in a row are too heavy. Part them.',
    'Keep the doorway clear.',
    'Before you push, see how you will get behind it.',
    'Which crate must arrive last?',
    'In a crowd, make room first.',
    'Leave a crate somewhere safe while you move another.',
    'Work backward from the finished room.',
    'All that you have learnt, in one room.',
  ],
  stuck: 'The level can no longer be won.',
  badMove: (move: number): string => count(move, { other: 'Move # is blocked, so the moves stop before it.' }),
  flaws: {
    'no-keeper': 'It has no keeper.',
    'two-keepers': 'It has more than one keeper.',
    'no-box': 'It has no crate.',
    unequal: 'Its crates and marks are unequal in number.',
    hexoban: 'It is for Hexoban, another game, which is played on hexagons.',
    'sealed-off': 'A crate or a mark is out of the keeper’s reach.',
    'too-large': `It is larger than ${MAX_SIDE} by ${MAX_SIDE} squares.`,
    'other-game': 'It is for another game, such as Trioban or Sokoban+.',
  },
  refusals: {
    noLevels: 'It holds no level.',
    tooManyBytes: (megabytes: number): string => count(megabytes, { other: 'It is larger than # MB: split it.' }),
    tooManyLevels: (levels: number): string => count(levels, { other: 'It has more than # levels: split it.' }),
    tooMuch: (side: string): string =>
      `It is too large or too deeply nested. A board may be ${side} by ${side} squares at most.`,
    badZip: 'The zip is damaged, has a password or is packed in a rare way: unpack it, and open its files.',
    tooManyFiles: (files: number): string =>
      count(files, { other: 'It holds more than # files: unpack it, and open some of them.' }),
    tooLargeUnpacked: (megabytes: number): string =>
      count(megabytes, { other: 'Unpacked, it is larger than # MB: unpack it, and open its files.' }),
    badXml: (detail: string): string => `Its XML is damaged (${detail}).`,
  },
  library: {
    mine: 'My Levels',
    by: (author: string): string => `by ${author}`,
    open: 'Open a collection',
    export: 'Export',
    remove: (title: string): string => `Remove ${title}`,
    about: 'Open, drop or paste XSB, .sok, SLC, plain text or a zip. Removing a collection keeps your progress in it.',
    added: (title: string, levels: number): string =>
      `${title} is in your library, with ${count(levels, { one: '# level', other: '# levels' })}.`,
    noneUnsolved: 'There is no other unsolved level in this collection.',
    addedSeveral: (collections: number, levels: number): string =>
      `${count(collections, { other: '# collections' })} are in your library, with ${count(levels, { other: '# levels' })}.`,
    badLevel: (level: string, reason: string): string => `${level} cannot be played. ${reason}`,
  },
  ownLevels: {
    about: 'Choose a level to open it in the editor.',
    manage: 'Edit or remove My Levels',
    edit: (title: string): string => `Edit ${title}`,
    rename: (title: string): string => `Rename ${title}`,
    untitled: (number: string): string => `Untitled level ${number}`,
    none: 'Levels that you save in the editor appear here.',
    done: 'Done',
  },
  editor: {
    title: 'Title',
    author: 'Author',
    width: 'Width',
    height: 'Height',
    rotate: 'Rotate',
    mirror: 'Mirror',
    test: 'Test play',
    back: 'Back to the editor',
    save: 'Save in My Levels',
    saved: 'It is saved in My Levels.',
    new: 'New',
    remove: 'Remove from My Levels',
    removed: 'It is removed. Undo brings it back.',
    keys: 'On the board, arrows move, Space paints, and 1 to 5 paint with each brush. A right-click erases.',
  },
  par: (moves: number): string => count(moves, { one: 'Par is # move.', other: 'Par is # moves.' }),
  advice: {
    searching: 'Searching…',
    positions: (positions: number): string => count(positions, { one: '# position', other: '# positions' }),
    gaveUp: 'The solver gave up. The level may still be winnable.',
    noWayBack: 'It cannot be won from here, and no earlier position was found that can.',
    push: (square: string, way: string): string => `Push the crate at ${square}: ${way}. Ask again to play it.`,
  },
  verdicts: {
    searching: 'Looking for a solution…',
    solved: 'It can be solved.',
    unsolvable: 'It cannot be solved.',
    'gave-up': 'The solver gave up. It may still have a solution.',
  },
}

export type Catalogue = typeof en
