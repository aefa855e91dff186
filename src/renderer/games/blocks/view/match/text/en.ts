export const en = {
  takesRound: (name: string): string => `${name} takes the round`,
  youTakeRound: 'You take the round',
  you: 'You',
  firstTo: (number: string): string => `First to ${number}`,
  drawnRound: 'A drawn round',
  round: (number: string): string => `Round ${number}`,
  matchPoint: 'Match point',
  pace: (pieces: string): string => `It plays ${pieces} pieces a second.`,
  evenGarbage: 'You both take garbage in full.',
  easedGarbage: 'You take a quarter of the garbage, and it takes double.',
  olderRules: 'This match keeps the older rules: a single round.',
  overtime: 'Overtime',
}

export type Catalogue = typeof en
