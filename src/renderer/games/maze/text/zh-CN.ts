import type { Text } from './en'

const text: Text = {
  tagline: '在树篱间找到灯笼。',
  howToPlay: [
    '带着小狐狸穿过树篱，走到灯笼那里。',
    '迷宫一关比一关大。每关的纪录是最少步数，结算时会显示最短路线的步数。',
  ],
  actions: { up: '向上走', left: '向左走', down: '向下走', right: '向右走', sayExit: '朗读灯笼的方位' },
  gestures: { swipe: '走一步', swipeHold: '一直走' },
  labels: { moves: '步数', shortest: '最短路线' },
  won: '找到出路了！',
  spoken: { wall: '树篱', floor: '小路', finish: '灯笼', blocked: '走不通' },
  tips: ['带小狐狸走到灯笼那里。'],
  modes: { journey: { name: '旅程', about: '五个世界，四十座迷宫。' } },
}

export default text
