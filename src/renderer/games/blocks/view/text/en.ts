import { counter } from '#shared/messages/count'

const count = counter('en')

export const en = {
  clears: {
    single: 'Single',
    double: 'Double',
    triple: 'Triple',
    quad: 'Quad',
    mini: 'Mini T-spin',
    spin0: 'T-spin',
    spin1: 'T-spin single',
    spin2: 'T-spin double',
    spin3: 'T-spin triple',
    perfect: 'Perfect clear',
  },
  backToBack: 'Back-to-back',
  combo: (number: string): string => `Combo ${number}`,
  holdFirst: 'Use Hold first',
  lesson: {
    title: (presses: number): string => count(presses, { one: '# press is enough', other: '# presses are enough' }),
    none: 'Just drop it',
    wallLeft: 'Keep left pressed',
    wallRight: 'Keep right pressed',
  },
}

export type Catalogue = typeof en
