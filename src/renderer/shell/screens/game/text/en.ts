export const en = {
  startPrompt: (key: string): string => `Press ${key} to start`,
  pause: { title: 'Paused', quit: 'Quit to Home' },
  restart: {
    title: 'Start over?',
    body: 'This run will be gone, and its score will not count.',
    cancel: 'Keep this run',
  },
  retry: { holdKey: (key: string): string => `Hold ${key} to retry`, holdButton: 'Hold the button to retry' },
  result: {
    first: 'Your first record',
    newBest: (previous: string): string => `New best! It was ${previous}.`,
    equalBest: 'Equal to your best',
    yourBest: (best: string): string => `Your best is ${best}`,
    again: 'Play again',
    next: 'Next level',
    another: 'Make a new one',
    firstUnaided: 'Your first unaided record',
  },
  history: 'History',
  newGame: 'New game',
  reviewUnfinished: 'Review so far (a hint)',
  watchReplay: 'Watch the replay',
  raceBest: 'Race your best',
  tryAgain: 'Try again from 10 seconds earlier',
  copyCode: 'Copy the code',
  closeOptions: 'Done',
  daily: {
    needsWin: 'Reach the end to mark the day as done.',
    needsScore: (score: string): string => `Score ${score} to mark the day as done.`,
  },
  players: {
    change: 'Players',
    padLost: (name: string): string => `${name} has lost their pad. Connect it again, or press a button on another.`,
    handicaps: 'Handicaps',
    handicapsAbout: 'Make it easier for one or harder for the other, until either could win.',
    offer: (name: string): string => `Even it out for ${name}`,
    wins: (name: string): string => `${name} wins`,
    draw: 'A draw',
    rematch: 'Rematch',
  },
}

export type GameText = typeof en
