import { counter } from '#shared/messages/count'
import type { RecordsText } from './en'

const count = counter('zh-CN')

export default {
  top: '前十',
  recent: '最近',
  starred: '收藏',
  table: '类别',
  runs: '完成局数',
  played: '游戏时长',
  watch: (result) => `观看 ${result}`,
  review: (result) => `复盘 ${result}`,
  race: (result) => `挑战 ${result}`,
  whose: '谁的纪录',
  allGames: '所有游戏',
  unfinished: '未完成',
  elsewhere: '来自文件或挑战码',
  open: '打开回放',
  assisted: '有辅助',
  weeks: {
    title: (figure) => `每周${figure}`,
    better: '更好',
    latest: '最近一周',
    best: '最佳',
    typical: '一般',
    weekOf: (date) => `${date}起的一周`,
    spoken: (runs, best, typical) => `${count(runs, { other: '# 局' })}，最佳 ${best}，一般 ${typical}`,
  },
} satisfies RecordsText
