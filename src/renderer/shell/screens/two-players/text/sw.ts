import type { TwoPlayersText } from './en'

export default {
  against: 'Kushindana',
  together: 'Kwa pamoja',
  join: {
    title: 'Nani anacheza?',
    prompt: 'Bonyeza kitufe cha kidhibiti chako, au kimoja cha vitufe hivi.',
    join: 'Jiunge',
    leave: 'Ondoka',
    previous: 'Wasifu uliotangulia',
    next: 'Wasifu unaofuata',
    done: 'Cheza',
    joined: (name, number) => `${name} ni mchezaji ${number}`,
  },
} satisfies TwoPlayersText
