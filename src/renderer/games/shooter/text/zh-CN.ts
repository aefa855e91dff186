import type { Text } from './en'

const text: Text = {
  tagline: '守住这片夜空。',
  howToPlay: [
    '机炮会自动开火，你只管飞。小飞机一发击落，中型三发，大型八发。每次相撞损失一条命，共有五条。',
    '接住降落伞。一种让你双发射击二十秒；另一种带来炸弹，能清空天空，但不得分。',
  ],
  actions: { up: '向前飞', left: '向左飞', down: '向后飞', right: '向右飞', bomb: '炸弹' },
  gestures: { drag: '飞行', button: '炸弹' },
  labels: { score: '得分', level: '等级', lives: '生命', bombs: '炸弹', doubleShot: '双发' },
  lost: '游戏结束',
  modes: { classic: { name: '经典', about: '敌机从不开火，但会源源不断地飞来。' } },
}

export default text
