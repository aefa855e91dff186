import type { Catalogue } from './en'

const text: Catalogue = {
  title: '是这个迷宫吗？',
  about: '这个文件有不止一种读法。请确认每个字符的含义。',
  first: '其中似乎有多个迷宫，这是第一个。',
  space: '空格',
  mark: (mark, count) => `${mark}（共 ${count} 个）`,
  shortest: (moves) => `从圆点到菱形最少 ${moves} 步`,
  layout: '格子',
  layouts: ['每个字符一格', '不含尺寸和间隔'],
  meanings: {
    wall: '墙',
    floor: '路',
    start: '起点',
    finish: '终点',
    gem: '宝石',
    ice: '冰面',
    keys: '钥匙',
    doors: '门',
    portals: '传送门',
    gates: '单向门',
    bridges: '桥',
    switch: '机关',
    barriers: '闸门',
    hunter: '猎手',
    outside: '界外',
    landmark: '地标',
  },
  errors: {
    notMaze: '其中没有迷宫。',
    tooLarge: (side) => `迷宫最大为 ${side} × ${side} 格。`,
    noStart: '没有起点，请加上 S。',
    noFinish: '没有终点，请加上 F。',
    secondStart: '有第二个起点。',
    unreachable: '终点无法到达。',
    tooManyPositions: '局面太多，无法搜索。请缩小迷宫，或去掉猎手、开关或部分钥匙。',
    where: (row, column) => `见第 ${row} 行第 ${column} 列。`,
  },
}

export default text
