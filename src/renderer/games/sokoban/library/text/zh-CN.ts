import { counter } from '#shared/messages/count'
import type { Catalogue } from './en'

const count = counter('zh-CN')
const plain = (amount: number): string => count(amount, { other: '#' })
const levels = (amount: number): string => `${plain(amount)} 关`

export default {
  searchHint: '标题、作者、关卡集或编号',
  tabs: { collections: '关卡集', levels: '所有关卡', duplicates: '重复关卡' },
  found: { collections: (amount) => `${plain(amount)} 个关卡集`, levels, duplicates: levels },
  showLevels: (amount) => `显示匹配的 ${levels(amount)}`,
  reading: '正在查阅你的关卡集…',
  copies: (amount) => `共 ${plain(amount)} 份`,
  likeness: { same: '完全相同', decorated: '略有不同', turned: '旋转或镜像' },
  aboutDuplicates: '即使经过旋转、镜像、装饰或换了起点，同一道谜题也算重复。',
  metrics: { moves: '步数', pushes: '推动', boxLines: '直推段数', boxChanges: '换箱次数' },
  origins: { yours: '你的解', file: '来自文件', optimiser: '优化器', solver: '求解器', helped: '借助帮助' },
  solutions: {
    none: '这一关还没有解。你每次过关的解都会保存在这里。',
    solve: '请求解器来解',
    about: '只有你独立过关才计入纪录。观看或复制其他的解，会算作本局使用了帮助。',
    best: '此处最佳',
    proved: '已证明最少',
    watch: '观看',
    pause: '暂停',
    move: '步',
    name: '起个名字',
    copy: '复制走法',
    fewer: { moves: '减少步数', pushes: '减少推动' },
  },
  optimiser: {
    title: (collection) => `优化 ${collection}`,
    about: '优化器会在你继续游玩时缩短每一关的最佳解，结果与你的解一同保存。',
    measure: '力求最少',
    time: '每关用时',
    solves: '先求解还没有解的关卡',
    working: '正在搜索…',
    stop: '停止优化',
    dismiss: '完成',
    tally: (improved, tried, proved) => `${levels(tried)}中改进了 ${levels(improved)}，${levels(proved)}已证明最优。`,
    saved: { moves: (amount) => `省下 ${plain(amount)} 步。`, pushes: (amount) => `省下 ${plain(amount)} 次推动。` },
    proved: { moves: '不存在步数更少的解。', pushes: '不存在推动更少的解。' },
    tidied: '找到了更简洁的解。',
    noGain: '没有找到更短的解。',
    nothingToDo: '没有优化任何解。',
    gaveUp: '没有找到解。',
    failed: (reason) => `优化器已停止（${reason}）。已找到的结果都已保留。`,
  },
} satisfies Catalogue
