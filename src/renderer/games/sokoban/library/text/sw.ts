import { counter } from '#shared/messages/count'
import type { Catalogue } from './en'

const count = counter('sw')
const plain = (amount: number): string => count(amount, { other: '#' })
const levels = (amount: number): string => count(amount, { one: 'Kiwango #', other: 'Viwango #' })

export default {
  searchHint: 'Jina, mtunzi, mkusanyiko au namba',
  tabs: { collections: 'Mikusanyiko', levels: 'Viwango', duplicates: 'Nakala' },
  found: {
    collections: (amount) => count(amount, { one: 'Mkusanyiko #', other: 'Mikusanyiko #' }),
    levels,
    duplicates: levels,
  },
  showLevels: (amount) =>
    `Onyesha ${count(amount, { one: 'kiwango # kinacholingana', other: 'viwango # vinavyolingana' })}`,
  reading: 'Inapitia mikusanyiko yako…',
  copies: (amount) => `Nakala ${plain(amount)}`,
  likeness: { same: 'Sawa kabisa', decorated: 'Tofauti ndogo', turned: 'Kimegeuzwa' },
  aboutDuplicates: 'Nakala ni fumbo lilelile, hata likizungushwa, likigeuzwa, likipambwa au likianzia mraba mwingine.',
  metrics: { moves: 'Hatua', pushes: 'Misukumo', boxLines: 'Mistari ya sanduku', boxChanges: 'Kubadili sanduku' },
  origins: { yours: 'Lako', file: 'La faili', optimiser: 'Kiboreshaji', solver: 'Kitatuzi', helped: 'Kwa msaada' },
  solutions: {
    none: 'Kiwango hiki bado hakina suluhisho. Kila ushindi wako utahifadhiwa hapa.',
    solve: 'Uliza kitatuzi',
    about:
      'Ushindi wako bila msaada pekee huweka rekodi. Kutazama au kunakili suluhisho jingine ni msaada katika mchezo huu.',
    best: 'Bora hapa',
    proved: 'Chache kuliko zote ziwezekanazo',
    watch: 'Tazama',
    pause: 'Sitisha',
    move: 'Hatua',
    name: 'Lipe jina',
    copy: 'Nakili hatua',
    fewer: { moves: 'Punguza hatua', pushes: 'Punguza misukumo' },
  },
  optimiser: {
    title: (collection) => `Boresha ${collection}`,
    about:
      'Kiboreshaji hufupisha suluhisho bora la kila kiwango ukiendelea kucheza. Kinachopata huhifadhiwa pamoja na yako.',
    measure: 'Punguza',
    time: 'Muda kwa kila kiwango',
    solves: 'Tatua viwango visivyo na suluhisho',
    working: 'Inatafuta…',
    stop: 'Simamisha kiboreshaji',
    dismiss: 'Sawa',
    tally: (improved, tried, proved) =>
      `Yaliyoboreshwa: ${plain(improved)} kati ya ${plain(tried)}. Yaliyothibitishwa kuwa bora kabisa: ${plain(proved)}.`,
    saved: {
      moves: (amount) => count(amount, { one: 'Hatua # imepunguzwa.', other: 'Hatua # zimepunguzwa.' }),
      pushes: (amount) => count(amount, { one: 'Msukumo # umepunguzwa.', other: 'Misukumo # imepunguzwa.' }),
    },
    proved: {
      moves: 'Hakuna suluhisho lenye hatua chache zaidi.',
      pushes: 'Hakuna suluhisho lenye misukumo michache zaidi.',
    },
    tidied: 'Suluhisho nadhifu zaidi limepatikana.',
    noGain: 'Hakuna fupi zaidi lililopatikana.',
    nothingToDo: 'Hakuna suluhisho lililoboreshwa.',
    gaveUp: 'Hakuna suluhisho lililopatikana.',
    failed: (reason) => `Kiboreshaji kimesimama (${reason}). Kilichopata kimehifadhiwa.`,
  },
} satisfies Catalogue
