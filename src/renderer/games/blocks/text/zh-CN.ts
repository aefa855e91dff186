import type { Text } from './en'

const text: Text = {
  tagline: '拼好方块，消除整行。',
  howToPlay: [
    '移动并旋转下落的方块。填满一行即可消除，堆到顶端则本局结束。',
    '轮廓显示方块的落点。暂存可以留下一块备用，每块限用一次。',
    '每消除十行升一级，方块下落得更快。一次四行、T 旋和连续消除得分最高。',
  ],
  actions: { left: '左移', right: '右移', soft: '软降', drop: '硬降', cw: '右转', ccw: '左转', hold: '暂存' },
  gestures: { dragAcross: '移动', tap: '右转', tapTwo: '左转', dragDown: '软降', flickDown: '硬降', flickUp: '暂存' },
  labels: { score: '得分', lines: '行数', level: '等级', startLevel: '起始等级', hold: '暂存', next: '下一个' },
  lost: '游戏结束',
}

export default text
