import type { GameText } from './en'

export default {
  startPrompt: (key) => `Bonyeza ${key} kuanza`,
  pause: { title: 'Umesitisha', quit: 'Rudi Mwanzo' },
  restart: {
    title: 'Uanze upya?',
    body: 'Mchezo huu utafutwa, na alama zake hazitahesabiwa.',
    cancel: 'Baki na mchezo huu',
  },
  retry: { holdKey: (key) => `Shikilia ${key} ujaribu tena`, holdButton: 'Shikilia kitufe ujaribu tena' },
  result: {
    first: 'Rekodi yako ya kwanza',
    newBest: (previous) => `Rekodi mpya! Ilikuwa ${previous}.`,
    equalBest: 'Sawa na rekodi yako',
    yourBest: (best) => `Rekodi yako ni ${best}`,
    again: 'Cheza tena',
    next: 'Kiwango kinachofuata',
    another: 'Tengeneza kipya',
    firstUnaided: 'Rekodi yako ya kwanza bila msaada',
  },
  history: 'Historia',
  newGame: 'Mchezo mpya',
  reviewUnfinished: 'Chambua hadi hapa (ni dokezo)',
  watchReplay: 'Tazama marudio',
  raceBest: 'Shindana na rekodi yako',
  tryAgain: 'Jaribu tena tangu sekunde 10 nyuma',
  copyCode: 'Nakili msimbo',
  closeOptions: 'Tayari',
  daily: {
    needsWin: 'Fika mwisho ili siku ihesabiwe kuwa imekamilika.',
    needsScore: (score) => `Pata alama ${score} ili siku ihesabiwe kuwa imekamilika.`,
  },
  players: {
    change: 'Wachezaji',
    padLost: (name) => `Kidhibiti cha ${name} kimekatika. Kiunganishe tena, au bonyeza kitufe cha kingine.`,
    handicaps: 'Usawazishaji',
    handicapsAbout: 'Mrahisishie mmoja au mwongezee ugumu mwingine, hadi yeyote aweze kushinda.',
    offer: (name) => `Sawazisha kwa ajili ya ${name}`,
    wins: (name) => `${name} ameshinda`,
    draw: 'Sare',
    rematch: 'Marudiano',
  },
} satisfies GameText
