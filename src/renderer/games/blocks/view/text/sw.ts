import { counter } from '#shared/messages/count'
import type { Catalogue } from './en'

const count = counter('sw')

const text: Catalogue = {
  clears: {
    single: 'Mmoja',
    double: 'Miwili',
    triple: 'Mitatu',
    quad: 'Minne',
    mini: 'T-spin ndogo',
    spin0: 'T-spin',
    spin1: 'T-spin mmoja',
    spin2: 'T-spin miwili',
    spin3: 'T-spin mitatu',
    perfect: 'Safi kabisa',
  },
  backToBack: 'Mfululizo',
  combo: (number) => `Kombo ${number}`,
  holdFirst: 'Tumia akiba kwanza',
  lesson: {
    title: (presses) => count(presses, { one: 'Mbonyezo # unatosha', other: 'Mibonyezo # inatosha' }),
    none: 'Kidondoshe tu',
    wallLeft: 'Shikilia kushoto',
    wallRight: 'Shikilia kulia',
  },
}

export default text
