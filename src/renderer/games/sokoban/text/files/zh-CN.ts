import type { Catalogue } from './en'

export default {
  title: '是这个关卡吗？',
  about: '这个文件有不止一种读法。请确认每个符号的含义。',
  space: '空格',
  playable: '可以游玩。',
  playableOf: (playable, all) => `这里的 ${all} 关中有 ${playable} 关可以游玩。`,
  shown: '显示的关卡',
  meanings: {
    '#': '墙',
    ' ': '地板',
    $: '箱子',
    '.': '标记',
    '*': '标记上的箱子',
    '@': '搬运工',
    '+': '标记上的搬运工',
  },
} satisfies Catalogue
