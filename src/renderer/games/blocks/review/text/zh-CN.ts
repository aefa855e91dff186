import type { Press } from '../detail'
import type { Area, Stance } from '../placement-words'
import type { Catalogue } from './en'

const STANCES: Record<Stance, string> = {
  flat: '平放在',
  upright: '竖放在',
  flipped: '掉个方向放在',
  tucked: '塞到悬空的方块下面，位置在',
  square: '放在',
}
const AREAS: Record<Area, string> = {
  leftWall: '左墙边',
  left: '左侧',
  middle: '中间',
  right: '右侧',
  rightWall: '右墙边',
  furtherLeft: '再靠左一点的位置',
  furtherRight: '再靠右一点的位置',
}
const PRESSES: Record<Press, string> = {
  left: '点一下左',
  right: '点一下右',
  wallLeft: '按住左',
  wallRight: '按住右',
  cw: '顺时针旋转',
  ccw: '逆时针旋转',
  half: '旋转 180 度',
}

const text: Catalogue = {
  kinds: {
    hole: '空洞',
    'blocked-well': '堵住缺口',
    misdrop: '偏了一列',
    'buried-hole': '埋住空洞',
    'tall-stack': '堆得太高',
    'top-out': '没有空间',
    'missed-clear': '错过消行',
    'missed-dig': '错过垃圾行',
    'missed-t-spin': '错过 T 旋',
    'missed-perfect-clear': '错过全消',
    'wasted-presses': '多余操作',
    'dead-end': '死局',
    'best-clear': '最佳消除',
    'tidy-stack': '堆叠整齐',
    solved: '解开了',
  },
  join: (first, second) => first + second,
  faults: {
    holes: (piece, amount) => `这个 ${piece} 形方块下面留了 ${amount} 个空洞。`,
    blockedWell: (piece, amount) => `这个 ${piece} 形方块堵住了 ${amount} 行仅剩的缺口。`,
    buried: (piece) => `这个 ${piece} 形方块落在空洞上方，把它埋得更深了。`,
    tall: (piece, top) => `这个 ${piece} 形方块堆到了第 ${top} 行。`,
    topOut: (piece) => `放下这个 ${piece} 形方块后就没有空间了。`,
    lines: (piece, amount) => `这个 ${piece} 形方块${amount === 0 ? '没有消行' : `只消了 ${amount} 行`}。`,
    garbage: (piece, amount) =>
      `这个 ${piece} 形方块${amount === 0 ? '没有消掉垃圾行' : `只消了 ${amount} 行垃圾行`}。`,
    spoiltSlot: (piece) => `这个 ${piece} 形方块破坏了 T 旋的槽位。`,
    perfect: (piece) => `这个 ${piece} 形方块错过了一次全消。`,
    deadEnd: (piece) => `放下这个 ${piece} 形方块后，目标就无法达成了。`,
    lastChance: '从这里还能解开谜题。',
  },
  gains: {
    holes: (amount) => (amount === 0 ? '就不会留下空洞' : `就只留 ${amount} 个`),
    linesAndNoHole: (amount) => `就能消 ${amount} 行，还不留空洞`,
    openWell: '就能留着这个缺口',
    unburied: '那个空洞就更容易挖开',
    lower: (amount) => `就能低 ${amount} 行`,
    room: '就能给下一块留出空间',
    lines: (amount) => `就能消 ${amount} 行`,
    garbage: (amount) => `就能挖掉 ${amount} 行`,
    laterSpin: (amount) => `之后 T 形方块就能转进去消 ${amount} 行`,
    perfect: (pieces) => (pieces === 1 ? '就能清空场地' : `一共 ${pieces} 块就能清空场地`),
    solves: (pieces) => (pieces === 1 ? '就能解开谜题' : `一共 ${pieces} 块就能达成目标`),
  },
  advise: ({ other, stance, area }, gain) =>
    `${other ? `${other.usesHold ? '用暂存换成' : '不用暂存，留着'} ${other.type} 形方块，` : '把它'}${STANCES[stance]}${AREAS[area]}，${gain}。`,
  misdrop: (piece, side, amount, gain) =>
    `这个 ${piece} 形方块往${side === 'left' ? '左' : '右'}偏了一列，留下 ${amount} 个空洞。往${side === 'left' ? '右' : '左'}移一格，${gain}。`,
  spin: (area, amount, usesHold) =>
    `${AREAS[area]}有一个现成的 T 旋。${usesHold ? '用暂存换成 T 形方块，' : '把 T 形方块'}软降到槽口再转进去，就能消 ${amount} 行。`,
  presses: (piece, used, needed, moves) =>
    needed === 0
      ? `这个 ${piece} 形方块按了 ${used} 次键，其实它一出现就在正上方。直接落下即可。`
      : `这个 ${piece} 形方块按了 ${used} 次键，其实 ${needed} 次就够：${moves.map((move) => PRESSES[move]).join('，再')}。`,
  best: {
    lines: (piece, amount) =>
      amount === 1 ? `这个 ${piece} 形方块填满并消除了一行。` : `这个 ${piece} 形方块一次消了 ${amount} 行。`,
    spin: (amount) => `你把这个 T 形方块转进槽位，用 T 旋消了 ${amount} 行。`,
    perfect: (piece) => `这个 ${piece} 形方块清空了整个场地：全消。`,
    tidy: (pieces) => `你连续放了 ${pieces} 块，没有留下空洞。`,
    solved: (piece) => `这个 ${piece} 形方块解开了谜题。`,
  },
  tasks: {
    hole: '放下一块，尽量不留空洞。',
    'blocked-well': '放下一块，不要堵住那道深缺口。',
    misdrop: '放下这一块，不要留下空洞。',
    'buried-hole': '放下一块，不埋住空洞，也不留新洞。',
    'tall-stack': '把一块放在低处，不要留下空洞。',
    'top-out': '放下一块，给下一块留出空间。',
    'missed-clear': '用一块消除尽量多的行。',
    'missed-dig': '用一块消除尽量多的垃圾行。',
    'missed-t-spin': (pieces) => (pieces === 1 ? '完成一次 T 旋。' : `在 ${pieces} 块之内完成一次 T 旋。`),
    'missed-perfect-clear': (pieces) => `用 ${pieces} 块清空场地。`,
    'wasted-presses': '用更少的按键把方块放到同一位置。',
    'dead-end': '从这里解开谜题。',
  },
  results: {
    holes: (amount) => (amount === 0 ? '没有新空洞' : `${amount} 个新空洞`),
    lines: (amount) => (amount === 0 ? '没有消行' : `消了 ${amount} 行`),
    garbage: (amount) => (amount === 0 ? '没有消掉垃圾行' : `消了 ${amount} 行垃圾行`),
    spin: (amount) => (amount === 0 ? '没有 T 旋' : `T 旋消 ${amount} 行`),
    top: (row) => `堆到第 ${row} 行`,
    presses: (amount) => `按键 ${amount} 次`,
    buried: '空洞埋得更深',
    unburied: '没有压住空洞',
    perfect: '全消',
    imperfect: '没有全消',
    solved: '已解开',
    unsolved: '未解开',
    alive: '下一块还有空间',
    toppedOut: '没有空间',
    elsewhere: '落在了别处',
    nothing: '没有放下方块',
  },
  curves: { room: '场地剩余空间', finesse: '没有多余操作的方块', solvable: '目标仍可达成' },
  advice: {
    hole: '找一处与方块底面吻合的位置。禅模式有时间慢慢看，还有提示。',
    'blocked-well': '给 I 留出一列，在其余九列上堆叠。',
    misdrop: '落下前先看落点轮廓。极简操作能把每一列练成习惯。',
    'buried-hole': '堆在空洞旁边而不是上方，下次消行就能打开它。',
    'tall-stack': '先填最低的地方，让顶面保持平整。',
    'top-out': '接近顶部时，让中间保持低矮，能消一行是一行。',
    'missed-clear': '每次落下前，看看这一块或暂存的那块能否填满一行。',
    'missed-dig': '找到最上面一行垃圾行的缺口，留一块合适的方块给它。',
    'missed-t-spin': '学会认出悬空方块下面的 T 形槽位，并把它留给 T。',
    'missed-perfect-clear': '堆叠很低时，看看接下来的方块能否正好填满。',
    'wasted-presses': '按住方向键直达墙边，两个旋转方向都要用。',
    'dead-end': '落下第一块之前，先想好最后一块放哪里。',
  },
}

export default text
