import { counter } from '#shared/messages/count'
import type { Catalogue } from './en'

const count = counter('zh-CN')

const text: Catalogue = {
  clears: {
    single: '单行',
    double: '双行',
    triple: '三行',
    quad: '四行',
    mini: '迷你 T 旋',
    spin0: 'T 旋',
    spin1: 'T 旋单行',
    spin2: 'T 旋双行',
    spin3: 'T 旋三行',
    perfect: '全消',
  },
  backToBack: '背靠背',
  combo: (number) => `连消 ${number}`,
  holdFirst: '先暂存',
  lesson: {
    title: (presses) => count(presses, { other: '只需按 # 次' }),
    none: '直接落下即可',
    wallLeft: '按住左',
    wallRight: '按住右',
  },
}

export default text
