import type { TwoPlayersText } from './en'

export default {
  against: '对战',
  together: '合作',
  join: {
    title: '谁来玩？',
    prompt: '按下手柄上的按钮，或下面的任意一个键。',
    join: '加入',
    leave: '退出',
    previous: '上一个档案',
    next: '下一个档案',
    done: '开始',
    joined: (name, number) => `${name}是 ${number} 号玩家`,
  },
} satisfies TwoPlayersText
