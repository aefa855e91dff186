import type { Catalogue } from './en'

const text: Catalogue = {
  title: 'Je, huu ndio mzingile?',
  about: 'Faili hili linaweza kusomwa kwa njia zaidi ya moja. Hakiki maana ya kila herufi.',
  first: 'Linaonekana kuwa na mizingile kadhaa, na huu ni wa kwanza.',
  space: 'Nafasi',
  mark: (mark, count) => `${mark} (${count} katika mzingile)`,
  shortest: (moves) => `Hatua chache zaidi kutoka duara hadi almasi: ${moves}`,
  layout: 'Miraba',
  layouts: ['Kila herufi', 'Bila vipimo na nafasi'],
  meanings: {
    wall: 'Ukuta',
    floor: 'Njia',
    start: 'Mwanzo',
    finish: 'Mwisho',
    gem: 'Kito',
    ice: 'Barafu',
    keys: 'Ufunguo',
    doors: 'Mlango',
    portals: 'Lango',
    gates: 'Geti',
    bridges: 'Daraja',
    switch: 'Swichi',
    barriers: 'Kizuizi',
    hunter: 'Mwindaji',
    outside: 'Nje',
    landmark: 'Mnara',
  },
  errors: {
    notMaze: 'Halina mzingile.',
    tooLarge: (side) => `Mzingile usizidi miraba ${side} kwa ${side}.`,
    noStart: 'Hauna mwanzo: ongeza S.',
    noFinish: 'Hauna mwisho: ongeza F.',
    secondStart: 'Una mwanzo wa pili.',
    unreachable: 'Mwisho wake haufikiki.',
    tooManyPositions: 'Una hali nyingi mno za kuchunguza. Upunguze, au ondoa mwindaji, swichi au baadhi ya funguo.',
    where: (row, column) => ` Tazama safu ${row}, nguzo ${column}.`,
  },
}

export default text
