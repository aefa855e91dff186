import { counter } from '#shared/messages/count'

const count = counter('en')

export const en = {
  working: 'Looking through your run…',
  stop: 'Stop',
  stopped: 'Stopped. This is what had been found so far.',
  goOn: 'Start again',
  failed: (reason: string): string => `The review could not go on. ${reason}`,
  flawless: 'A good run. The review found nothing to put right.',
  good: 'A good run, with no serious mistake.',
  onlyRescue: 'No big mistake stands out, but the run could still be saved.',
  nothingProved: 'The review found no better way that it could prove.',
  lessons: (amount: number): string =>
    count(amount, { one: 'One moment is worth another look.', other: 'These # moments cost you the most.' }),
  unknown: (times: string): string => `The search gave up at ${times}, so the review does not know about that part.`,
  unknownOften: (amount: number): string =>
    count(amount, { other: 'The search gave up in # places, so the review does not know about those parts.' }),
  curve: (label: string): string => `${label}, over the run`,
  whose: 'Whose play',
  minor: 'A small thing',
  best: 'Your best moment',
  showMe: 'Show Me',
  watch: 'Watch',
  tryIt: 'Try It',
  happened: 'What happened',
  better: 'A better way',
  again: 'Watch again',
  slowMotion: 'Slow motion',
  back: 'Back to the review',
  rescue: {
    title: 'Rescue',
    found: (time: string): string =>
      `At ${time} this run could still be saved. It is the last chance that the search found.`,
    lastChance: (time: string): string =>
      `At ${time} this run could still be saved. After your next move, it could not.`,
    unknown: 'The search found no way to save this run. There may be one that it does not know.',
    task: 'Save the run from here.',
    results: { lost: 'Lost', saved: 'Still going', won: 'Won' },
  },
  attempt: {
    start: 'Start',
    again: 'Try again',
    verdicts: {
      best: 'You found it!',
      better: 'Better than before!',
      same: 'The same as before',
      worse: 'Not this time',
    },
    before: 'In your run',
    now: 'This try',
    possible: 'Possible',
  },
  drills: {
    keep: 'Keep as a drill',
    kept: 'Kept as a drill. It comes back tomorrow.',
    about: 'A drill keeps coming back until you beat it three times in a row, at the first try and with no hint.',
    none: 'Open Review after a run, and keep a moment as a drill. It will come back here until you have mastered it.',
    due: 'Ready today',
    dueIn: (days: number): string => count(days, { one: 'Comes back tomorrow', other: 'Comes back in # days' }),
    mastered: 'Mastered',
    passes: (passes: string, needed: string): string => `${passes} of ${needed} days`,
    next: 'Next drill',
    back: 'Back to the drills',
    remove: (name: string): string => `Remove ${name}`,
    unusable: 'This drill cannot be played by this version.',
  },
  habit: {
    title: 'Your commonest mistake',
    seen: (times: string, runs: string): string => `Seen in ${times} of ${runs} reviewed runs.`,
    tooFew: 'Once a few runs have been reviewed, it is named here.',
    none: 'No mistake keeps coming back in your reviewed runs.',
    train: (name: string): string => `Train it: ${name}`,
    reviewRecent: (runs: number): string => count(runs, { one: 'Review # recent run', other: 'Review # recent runs' }),
    progress: 'Reviewing your recent runs',
  },
}

export type ReviewText = typeof en
