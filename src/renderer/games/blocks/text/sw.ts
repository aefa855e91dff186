import type { Text } from './en'

const text: Text = {
  tagline: 'Panga vipande, futa mistari.',
  howToPlay: [
    'Sogeza na uzungushe kila kipande kinachoanguka. Mstari ukijaa hufutika, na mchezo huisha rundo likifika juu.',
    'Kivuli huonyesha kipande kitakapotua. Akiba hukiweka kwa baadaye, mara moja kwa kila kipande.',
    'Kila mistari kumi kiwango hupanda na vipande huanguka haraka zaidi. Mistari minne pamoja, T-spin na mifululizo huleta alama nyingi zaidi.',
  ],
  actions: {
    left: 'Kushoto',
    right: 'Kulia',
    soft: 'Shusha',
    drop: 'Dondosha',
    cw: 'Zungusha kulia',
    ccw: 'Zungusha kushoto',
    hold: 'Weka akiba',
  },
  gestures: {
    dragAcross: 'Sogeza',
    tap: 'Zungusha kulia',
    tapTwo: 'Zungusha kushoto',
    dragDown: 'Shusha',
    flickDown: 'Dondosha',
    flickUp: 'Weka akiba',
  },
  labels: {
    score: 'Alama',
    lines: 'Mistari',
    level: 'Kiwango',
    startLevel: 'Kiwango cha kuanzia',
    hold: 'Akiba',
    next: 'Vijavyo',
  },
  lost: 'Mchezo umeisha',
}

export default text
