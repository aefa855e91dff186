import type { Catalogue } from './en'

const text: Catalogue = {
  tagline: '守住这片夜空。',
  howToPlay: [
    '机炮会自动开火，你只管飞。经典模式中，小飞机一发击落，中型三发，大型八发；相撞会损失五条命中的一条。',
    '接住降落伞，可以获得更强的火力和能清空天空的炸弹。',
    '战役中敌机会还击。只有机身中心的小点会被击中，低速飞行时可以看到它。连续击落、擦弹和全歼编队都有额外得分。',
  ],
  actions: { up: '向前飞', left: '向左飞', down: '向后飞', right: '向右飞', bomb: '炸弹', slow: '低速飞行' },
  gestures: { drag: '飞行', button: '炸弹' },
  labels: {
    score: '得分',
    level: '等级',
    lives: '生命',
    bombs: '炸弹',
    doubleShot: '双发',
    chain: '连击',
    power: '火力',
    difficulty: '难度',
    stage: '关卡',
    part: '内容',
  },
  lost: '游戏结束',
  modes: {
    classic: { name: '经典', about: '敌机从不开火，但会源源不断地飞来。' },
    campaign: { name: '战役', about: '五个关卡，五个首领，敌机会还击。', won: '天空属于你了！' },
    practice: { name: '练习', about: '练习已到达的任意关卡或首领。' },
  },
  won: '过关',
  choices: {
    difficulty: { '0': '学员', '1': '飞行员', '2': '王牌' },
    stage: { '1': '海岸', '2': '峡谷', '3': '都市', '4': '冰原', '5': '轨道' },
    part: {
      '1': '海岸',
      '2': '鹈鹕',
      '3': '峡谷',
      '4': '毒蝎',
      '5': '都市',
      '6': '守望者',
      '7': '冰原',
      '8': '冰晶',
      '9': '轨道',
      '10': '日蚀',
    },
  },
  ideas: [
    '试着全歼整个编队。',
    '猎鹰会朝你所在的位置俯冲。',
    '保持移动，从弹环的缝隙穿过。',
    '空雷被击中后会炸开。',
    '顺着螺旋弹幕移动。',
  ],
  warning: '警告',
  continueFrom: (stage) => `从第 ${stage} 关继续`,
  tally: {
    title: '过关',
    downed: '击落',
    formations: '全歼编队',
    grazes: '擦弹',
    longestChain: '最长连击',
    flawless: '无伤击败首领',
    bonus: '奖励合计',
  },
}

export default text
