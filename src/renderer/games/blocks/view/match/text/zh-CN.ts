import type { Catalogue } from './en'

const text: Catalogue = {
  takesRound: (name) => `${name} 赢得本回合`,
  youTakeRound: '你赢得本回合',
  you: '你',
  firstTo: (number) => `先胜 ${number} 回合`,
  drawnRound: '本回合平局',
  round: (number) => `第 ${number} 回合`,
  matchPoint: '赛点',
  pace: (pieces) => `对手每秒 ${pieces} 块。`,
  evenGarbage: '双方承受全部垃圾行。',
  easedGarbage: '你只承受四分之一的垃圾行，对手承受双倍。',
  olderRules: '本场沿用旧规则：一回合定胜负。',
  overtime: '加时',
}

export default text
