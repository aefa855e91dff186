import { counter } from '#shared/messages/count'
import type { Press } from '../detail'
import type { Area, Stance } from '../placement-words'
import type { Catalogue } from './en'

const count = counter('sw')
const holes = (amount: number): string => count(amount, { one: 'shimo moja', other: 'mashimo #' })
const lines = (amount: number): string => count(amount, { one: 'mstari mmoja', other: 'mistari #' })

const STANCES: Record<Stance, string> = {
  flat: 'kikilazwa',
  upright: 'kikisimamishwa',
  flipped: 'kikigeuzwa upande mwingine',
  tucked: 'kikipenyezwa chini ya paa',
  square: 'kikiwekwa',
}
const AREAS: Record<Area, string> = {
  leftWall: 'kwenye ukuta wa kushoto',
  left: 'kushoto',
  middle: 'katikati',
  right: 'kulia',
  rightWall: 'kwenye ukuta wa kulia',
  furtherLeft: 'kushoto zaidi kidogo',
  furtherRight: 'kulia zaidi kidogo',
}
const PRESSES: Record<Press, string> = {
  left: 'gusa kushoto',
  right: 'gusa kulia',
  wallLeft: 'shikilia kushoto',
  wallRight: 'shikilia kulia',
  cw: 'zungusha kisaa',
  ccw: 'zungusha kinyume cha saa',
  half: 'kipindue',
}

const text: Catalogue = {
  kinds: {
    hole: 'Shimo',
    'blocked-well': 'Pengo lililozibwa',
    misdrop: 'Kukosa kwa safu moja',
    'buried-hole': 'Shimo lililofukiwa',
    'tall-stack': 'Rundo refu mno',
    'top-out': 'Nafasi imeisha',
    'missed-clear': 'Mstari uliokoswa',
    'missed-dig': 'Kifusi kilichoachwa',
    'missed-t-spin': 'T-spin iliyokoswa',
    'missed-perfect-clear': 'Safi kabisa iliyokoswa',
    'wasted-presses': 'Mibonyezo ya ziada',
    'dead-end': 'Njia imefungwa',
    'best-clear': 'Ufutaji bora',
    'tidy-stack': 'Upangaji nadhifu',
    solved: 'Limetatuliwa',
  },
  join: (first, second) => `${first} ${second}`,
  faults: {
    holes: (piece, amount) => `Kipande hiki cha ${piece} kiliacha ${holes(amount)} chini yake.`,
    blockedWell: (piece, amount) => `Kipande hiki cha ${piece} kiliziba pengo pekee la ${lines(amount)}.`,
    buried: (piece) => `Kipande hiki cha ${piece} kilitua juu ya shimo na kulifukia zaidi.`,
    tall: (piece, top) => `Kipande hiki cha ${piece} kilifika urefu wa mistari ${top}.`,
    topOut: (piece) => `Baada ya kipande hiki cha ${piece}, nafasi iliisha.`,
    lines: (piece, amount) =>
      `Kipande hiki cha ${piece} ${amount === 0 ? 'hakikufuta mstari wowote' : `kilifuta ${lines(amount)} tu`}.`,
    garbage: (piece, amount) =>
      `Kipande hiki cha ${piece} ${amount === 0 ? 'hakikufuta kifusi' : `kilichimba ${lines(amount)} tu`}.`,
    spoiltSlot: (piece) => `Kipande hiki cha ${piece} kiliharibu pengo lililokuwa tayari kwa T-spin.`,
    perfect: (piece) => `Kipande hiki cha ${piece} kilipoteza nafasi ya kusafisha kisima.`,
    deadEnd: (piece) => `Baada ya kipande hiki cha ${piece}, lengo halikuweza kufikiwa.`,
    lastChance: 'Fumbo bado lingeweza kutatuliwa kutoka hapa.',
  },
  gains: {
    holes: (amount) => (amount === 0 ? 'hakiachi shimo' : `kinaacha ${holes(amount)} tu`),
    linesAndNoHole: (amount) => `kinafuta ${lines(amount)} bila kuacha shimo`,
    openWell: 'kinaacha pengo hilo wazi',
    unburied: 'hakiongezi chochote juu ya shimo hilo',
    lower: (amount) => `kinakaa chini zaidi kwa ${lines(amount)}`,
    room: 'kinaacha nafasi kwa kipande kinachofuata',
    lines: (amount) => `kinafuta ${lines(amount)}`,
    garbage: (amount) => `kinachimba ${lines(amount)}`,
    laterSpin: (amount) => `kinaruhusu kipande cha T kizunguke ndani na kufuta ${lines(amount)}`,
    perfect: (pieces) =>
      count(pieces, { one: 'kinasafisha kisima', other: 'kinaanza njia ya kusafisha kisima kwa vipande #' }),
    solves: (pieces) =>
      count(pieces, { one: 'kinatatua fumbo', other: 'kinaanza njia ya kufikia lengo kwa vipande #' }),
  },
  advise({ other, stance, area }, gain) {
    const where = `${STANCES[stance]} ${AREAS[area]}, ${gain}.`
    if (other)
      return other.usesHold
        ? `Tumia Akiba upate kipande cha ${other.type}: ${where}`
        : `Baki na kipande cha ${other.type} bila kutumia Akiba: ${where}`
    return where.charAt(0).toUpperCase() + where.slice(1)
  },
  misdrop(piece, side, amount, gain) {
    const [wrong, right] = side === 'left' ? ['kushoto', 'kulia'] : ['kulia', 'kushoto']
    return `Kipande hiki cha ${piece} kilizidi safu moja ${wrong} na kuacha ${holes(amount)}. Kikisogezwa hatua moja ${right}, ${gain}.`
  },
  spin: (area, amount, usesHold) =>
    `T-spin ilikuwa tayari ${AREAS[area]}. ${usesHold ? 'Tumia Akiba upate kipande cha T, kishushe' : 'Shusha kipande cha T'} hadi kwenye pengo, kisha kizungushe ndani ufute ${lines(amount)}.`,
  presses: (piece, used, needed, moves) =>
    needed === 0
      ? `Ulibonyeza mara ${used} kwa kipande hiki cha ${piece}, lakini kilianza juu ya mahali pake. Kidondoshe tu.`
      : `Ulibonyeza mara ${used} kwa kipande hiki cha ${piece}. Mara ${needed} ${needed === 1 ? 'inatosha' : 'zinatosha'}: ${moves.map((move) => PRESSES[move]).join(', kisha ')}.`,
  best: {
    lines: (piece, amount) =>
      `Kipande hiki cha ${piece} ${count(amount, { one: 'kilijaza mstari na kuufuta', other: 'kilifuta mistari # kwa pamoja' })}.`,
    spin: (amount) => `Ulizungusha kipande hiki cha T ndani ya pengo lake kwa T-spin, ukafuta ${lines(amount)}.`,
    perfect: (piece) => `Kipande hiki cha ${piece} kilisafisha kisima chote: safi kabisa.`,
    tidy: (pieces) => `Uliweka vipande ${pieces} mfululizo bila kuacha shimo.`,
    solved: (piece) => `Kipande hiki cha ${piece} kilitatua fumbo.`,
  },
  tasks: {
    hole: 'Weka kipande na uache mashimo machache uwezavyo.',
    'blocked-well': 'Weka kipande bila kuziba pengo refu.',
    misdrop: 'Weka kipande hiki bila kuacha shimo.',
    'buried-hole': 'Weka kipande bila kufukia shimo wala kuacha jipya.',
    'tall-stack': 'Weka kipande mahali pa chini, bila kuacha mashimo.',
    'top-out': 'Weka kipande na uache nafasi kwa kinachofuata.',
    'missed-clear': 'Futa mistari mingi uwezavyo kwa kipande kimoja.',
    'missed-dig': 'Futa kifusi kingi uwezavyo kwa kipande kimoja.',
    'missed-t-spin': (pieces) => count(pieces, { one: 'Fanya T-spin.', other: 'Fanya T-spin ndani ya vipande #.' }),
    'missed-perfect-clear': (pieces) =>
      count(pieces, { one: 'Safisha kisima kwa kipande kimoja.', other: 'Safisha kisima kwa vipande #.' }),
    'wasted-presses': 'Weka kipande mahali palepale kwa mibonyezo michache zaidi.',
    'dead-end': 'Tatua fumbo kutoka hapa.',
  },
  results: {
    holes: (amount) =>
      amount === 0 ? 'Hakuna shimo jipya' : count(amount, { one: 'Shimo # jipya', other: 'Mashimo # mapya' }),
    lines: (amount) => (amount === 0 ? 'Hakuna mstari' : count(amount, { one: 'Mstari #', other: 'Mistari #' })),
    garbage: (amount) =>
      amount === 0 ? 'Kifusi hakijafutwa' : count(amount, { one: 'Mstari # wa kifusi', other: 'Mistari # ya kifusi' }),
    spin: (amount) => (amount === 0 ? 'Hakuna T-spin' : `T-spin, ${lines(amount)}`),
    top: (row) => `Hadi mstari wa ${row}`,
    presses: (amount) => count(amount, { one: 'Mbonyezo #', other: 'Mibonyezo #' }),
    buried: 'Shimo limefukiwa zaidi',
    unburied: 'Shimo halijafukiwa zaidi',
    perfect: 'Safi kabisa',
    imperfect: 'Kisima hakijasafishwa',
    solved: 'Limetatuliwa',
    unsolved: 'Halijatatuliwa',
    alive: 'Nafasi bado ipo',
    toppedOut: 'Nafasi imeisha',
    elsewhere: 'Kilitua pengine',
    nothing: 'Hakuna kipande kilichowekwa',
  },
  curves: { room: 'Nafasi kisimani', finesse: 'Vipande bila mibonyezo ya ziada', solvable: 'Lengo linafikika' },
  advice: {
    hole: 'Tafuta mahali panapolingana na upande wa chini wa kipande. Utulivu hukupa muda wa kutazama, na madokezo.',
    'blocked-well': 'Acha safu moja wazi kwa ajili ya I, na ujenge kwenye zile tisa nyingine.',
    misdrop: 'Angalia kivuli kabla ya kudondosha. Ustadi hukuzoesha kila safu.',
    'buried-hole': 'Jenga kando ya shimo, si juu yake, ili mstari ujao ulifungue.',
    'tall-stack': 'Jaza sehemu za chini kwanza, na uweke juu ya rundo pakiwa sawa.',
    'top-out': 'Ukikaribia juu, weka katikati pakiwa chini na ufute mstari wowote unaoweza.',
    'missed-clear': 'Kabla ya kudondosha, tafuta mstari ambao kipande hiki au cha akiba kingejaza.',
    'missed-dig': 'Tafuta pengo la mstari wa juu wa kifusi, na uweke akiba kipande kinachoenea humo.',
    'missed-t-spin': 'Jifunze kuona pengo la umbo la T chini ya paa, na uliache wazi kwa T.',
    'missed-perfect-clear': 'Rundo likiwa fupi, angalia kama vipande vinavyofuata vingelijaza kabisa.',
    'wasted-presses': 'Shikilia mwelekeo ili kufika ukutani, na uzungushe pande zote mbili.',
    'dead-end': 'Jua kipande cha mwisho kitakwenda wapi kabla ya kudondosha cha kwanza.',
  },
}

export default text
