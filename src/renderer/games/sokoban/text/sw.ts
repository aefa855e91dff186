import { counter } from '#shared/messages/count'
import type { Text } from './en'

const count = counter('sw')

const text: Text = {
  tagline: 'Sukuma kila sanduku mahali pake.',
  howToPlay: [
    'Sukuma kila sanduku hadi kwenye alama ya kijani. Unaweza kusukuma sanduku moja tu kwa wakati, na huwezi kuvuta.',
    'Sanduku likiingia pembeni halitoki tena, kwa hiyo fikiria mbele. Unaweza kutendua utakavyo, hata kuanza upya.',
    'Hakuna haraka. Rekodi yako kwa kila kiwango ni hatua chache zaidi.',
  ],
  actions: {
    up: 'Juu',
    left: 'Kushoto',
    down: 'Chini',
    right: 'Kulia',
    sayBoxes: 'Soma masanduku yalipo',
    sayGoals: 'Soma alama zilipo',
  },
  gestures: { swipe: 'Hatua moja', swipeHold: 'Endelea kutembea' },
  labels: { moves: 'Hatua', pushes: 'Misukumo' },
  won: 'Umetatua!',
  spoken: {
    wall: 'ukuta',
    floor: 'sakafu',
    goal: 'alama',
    outside: 'nje',
    box: 'sanduku',
    boxOnGoal: 'sanduku kwenye alama',
    blocked: 'Pamezibwa',
    pushed: 'Umesukuma',
    onGoal: 'Uko juu ya alama',
    left: (boxes) => count(boxes, { one: 'Limebaki sanduku #', other: 'Yamebaki masanduku #' }),
  },
  tips: [
    'Tembea kuelekea sanduku ili kulisukuma hadi alama ya kijani.',
    'Huwezi kuvuta. Lizunguke sanduku ili kubadili mwelekeo wake.',
    'Kila sanduku linahitaji alama. Yoyote inafaa.',
    'Sanduku la pembeni limekwama. Ikitokea, tendua.',
    'Wakati mwingine sanduku lazima liende mbali ndipo lirudi.',
    'Sanduku lililo kwenye alama bado linaweza kuziba njia.',
    'Jaza upande wa mbali kwanza.',
    'Masanduku mawili pamoja ni mazito mno. Yatenganishe.',
    'Usizibe mlango.',
    'Kabla ya kusukuma, angalia utafikaje nyuma yake.',
    'Ni sanduku lipi lazima lifike mwisho?',
    'Penye msongamano, tengeneza nafasi kwanza.',
    'Acha sanduku mahali salama unaposogeza jingine.',
    'Fikiria kinyumenyume kuanzia chumba kilichokamilika.',
    'Yote uliyojifunza, katika chumba kimoja.',
  ],
  modes: {
    levels: { name: 'Viwango', about: 'Vyumba vyetu kuanzia rahisi hadi vigumu, na mkusanyiko wowote utakaoleta.' },
  },
}

export default text
