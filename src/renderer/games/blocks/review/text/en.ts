import { counter } from '#shared/messages/count'
import type { Press } from '../detail'
import type { Area, Stance, PlacementWords } from '../placement-words'

type Side = 'left' | 'right'

const count = counter('en')
const holes = (amount: number): string => count(amount, { one: 'a hole', other: '# holes' })
const lines = (amount: number): string => count(amount, { one: 'a line', other: '# lines' })
const rows = (amount: number): string => count(amount, { one: 'a row', other: '# rows' })
const presses = (amount: number): string => count(amount, { one: '# press', other: '# presses' })

const STANCES: Record<Stance, string> = {
  flat: 'lay it flat',
  upright: 'stand it upright',
  flipped: 'turn it the other way round and drop it',
  tucked: 'tuck it under the overhang',
  square: 'drop it',
}
const AREAS: Record<Area, string> = {
  leftWall: 'at the left wall',
  left: 'on the left',
  middle: 'in the middle',
  right: 'on the right',
  rightWall: 'at the right wall',
  furtherLeft: 'a little further left',
  furtherRight: 'a little further right',
}
const PRESSES: Record<Press, string> = {
  left: 'tap left',
  right: 'tap right',
  wallLeft: 'keep left pressed',
  wallRight: 'keep right pressed',
  cw: 'turn clockwise',
  ccw: 'turn anticlockwise',
  half: 'turn it over',
}

export const en = {
  kinds: {
    hole: 'Hole',
    'blocked-well': 'Blocked gap',
    misdrop: 'One column off',
    'buried-hole': 'Buried hole',
    'tall-stack': 'Stacked too high',
    'top-out': 'Out of room',
    'missed-clear': 'Missed clear',
    'missed-dig': 'Missed garbage',
    'missed-t-spin': 'Missed T-spin',
    'missed-perfect-clear': 'Missed perfect clear',
    'wasted-presses': 'Extra presses',
    'dead-end': 'Dead end',
    'best-clear': 'Best clear',
    'tidy-stack': 'Tidy stacking',
    solved: 'Solved',
  },
  join: (first: string, second: string): string => `${first} ${second}`,
  /** Each fault is a sentence on what happened. */
  faults: {
    holes: (piece: string, amount: number): string => `This ${piece} piece left ${holes(amount)} under it.`,
    blockedWell: (piece: string, amount: number): string =>
      `This ${piece} piece blocked the only gap in ${rows(amount)}.`,
    buried: (piece: string): string => `This ${piece} piece piled more blocks above a hole.`,
    tall: (piece: string, top: number): string => `This ${piece} piece reached ${top} rows above the floor.`,
    topOut: (piece: string): string => `After this ${piece} piece, there was no room left.`,
    lines: (piece: string, amount: number): string =>
      `This ${piece} piece ${amount === 0 ? 'cleared no lines' : count(amount, { one: 'cleared only one line', other: 'cleared only # lines' })}.`,
    garbage: (piece: string, amount: number): string =>
      `This ${piece} piece cleared ${amount === 0 ? 'no' : count(amount, { one: 'only one row of', other: 'only # rows of' })} garbage.`,
    spoiltSlot: (piece: string): string => `This ${piece} piece spoilt a slot that was ready for a T-spin.`,
    perfect: (piece: string): string => `This ${piece} piece let a perfect clear slip away.`,
    deadEnd: (piece: string): string => `After this ${piece} piece, the goal was out of reach.`,
    lastChance: 'The puzzle could still be solved from here.',
  },
  /** Each gain ends the sentence that `advise` begins. */
  gains: {
    holes: (amount: number): string =>
      amount === 0 ? 'leave no hole' : count(amount, { one: 'leave only one', other: 'leave only #' }),
    linesAndNoHole: (amount: number): string => `clear ${lines(amount)} and leave no hole`,
    openWell: 'keep that gap open',
    unburied: 'keep that hole easier to dig out',
    lower: (amount: number): string => `stay ${rows(amount)} lower`,
    room: 'leave room for the next piece',
    lines: (amount: number): string => `clear ${lines(amount)}`,
    garbage: (amount: number): string => `dig out ${rows(amount)}`,
    laterSpin: (amount: number): string => `let the T piece spin in and clear ${lines(amount)}`,
    perfect: (pieces: number): string => count(pieces, { one: 'empty the well', other: 'empty the well in # pieces' }),
    solves: (pieces: number): string => count(pieces, { one: 'solve the puzzle', other: 'reach the goal in # pieces' }),
  },
  advise({ other, stance, area }: PlacementWords, gain: string): string {
    const advice = `${STANCES[stance]} ${AREAS[area]} to ${gain}.`
    if (!other) return advice.charAt(0).toUpperCase() + advice.slice(1)
    return other.usesHold
      ? `Use Hold to get the ${other.type} piece, then ${advice}`
      : `Keep the ${other.type} piece instead of using Hold, and ${advice}`
  },
  misdrop: (piece: string, side: Side, amount: number, gain: string): string =>
    `This ${piece} piece landed one column too far ${side} and made ${holes(amount)}. Move it one step ${side === 'left' ? 'right' : 'left'} to ${gain}.`,
  spin: (area: Area, amount: number, usesHold: boolean): string =>
    `A T-spin was ready ${AREAS[area]}. ${usesHold ? 'Use Hold to get the T piece, lower it' : 'Lower the T piece'} to the slot, then turn it in to clear ${lines(amount)}.`,
  presses: (piece: string, used: number, needed: number, moves: readonly Press[]): string =>
    needed === 0
      ? `This ${piece} piece took ${presses(used)}, but it began above the right place. Just drop it.`
      : `This ${piece} piece took ${presses(used)}, where ${count(needed, { one: 'one is', other: '# are' })} enough: ${moves.map((move) => PRESSES[move]).join(', then ')}.`,
  best: {
    lines: (piece: string, amount: number): string =>
      count(amount, {
        one: `This ${piece} piece completed a line and cleared it.`,
        other: `This ${piece} piece cleared # lines at once.`,
      }),
    spin: (amount: number): string =>
      `You turned this T piece into its slot for a T-spin, and cleared ${lines(amount)}.`,
    perfect: (piece: string): string => `This ${piece} piece emptied the whole well: a perfect clear.`,
    tidy: (pieces: number): string => `You placed ${pieces} pieces in a row without making a hole.`,
    solved: (piece: string): string => `This ${piece} piece solved the puzzle.`,
  },
  tasks: {
    hole: 'Place a piece and leave as few holes as you can.',
    'blocked-well': 'Place a piece without blocking the deep gap.',
    misdrop: 'Place this piece without leaving a hole.',
    'buried-hole': 'Place a piece without burying a hole or making one.',
    'tall-stack': 'Place a piece low down, without making holes.',
    'top-out': 'Place a piece and leave room for the next.',
    'missed-clear': 'Clear as many lines as you can with one piece.',
    'missed-dig': 'Clear as much garbage as you can with one piece.',
    'missed-t-spin': (pieces: number): string =>
      count(pieces, { one: 'Make a T-spin.', other: 'Make a T-spin within # pieces.' }),
    'missed-perfect-clear': (pieces: number): string =>
      count(pieces, { one: 'Empty the well with one piece.', other: 'Empty the well with # pieces.' }),
    'wasted-presses': 'Put the piece in the same place with fewer presses.',
    'dead-end': 'Solve the puzzle from here.',
  },
  results: {
    holes: (amount: number): string =>
      amount === 0 ? 'No new holes' : count(amount, { one: '# new hole', other: '# new holes' }),
    lines: (amount: number): string => (amount === 0 ? 'No lines' : count(amount, { one: '# line', other: '# lines' })),
    garbage: (amount: number): string =>
      amount === 0 ? 'No garbage cleared' : count(amount, { one: '# row of garbage', other: '# rows of garbage' }),
    spin: (amount: number): string =>
      amount === 0 ? 'No T-spin' : count(amount, { one: 'T-spin, # line', other: 'T-spin, # lines' }),
    top: (row: number): string => `Up to row ${row}`,
    presses,
    buried: 'Hole buried deeper',
    unburied: 'Hole not buried deeper',
    perfect: 'Perfect clear',
    imperfect: 'No perfect clear',
    solved: 'Solved',
    unsolved: 'Not solved',
    alive: 'Room for the next piece',
    toppedOut: 'Out of room',
    elsewhere: 'Landed somewhere else',
    nothing: 'No piece placed',
  },
  curves: { room: 'Room in the well', finesse: 'Pieces without extra presses', solvable: 'Goal within reach' },
  advice: {
    hole: 'Look for a spot that matches the underside of the piece. Zen gives you time to look, and hints.',
    'blocked-well': 'Keep one column open for the I, and build on the other nine.',
    misdrop: 'Check the outline before you drop. Finesse makes each column a habit.',
    'buried-hole': 'Build beside a hole, not above it, so that the next clear opens it.',
    'tall-stack': 'Fill the lowest places first, and keep the top of the stack even.',
    'top-out': 'Near the top, keep the middle low and take any line that you can get.',
    'missed-clear': 'Before each drop, look for a row that this piece or the held one would finish.',
    'missed-dig': 'Find the gap in the top row of garbage, and save a piece that fits it.',
    'missed-t-spin': 'Learn to spot a T-shaped slot under an overhang, and keep it open for the T.',
    'missed-perfect-clear': 'When the stack is low, see whether the next pieces would fill it exactly.',
    'wasted-presses': 'Keep a direction pressed to reach the wall, and turn both ways.',
    'dead-end': 'Work out where the last piece must go before you drop the first.',
  },
}

export type Catalogue = typeof en
