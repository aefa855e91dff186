import { counter } from '#shared/messages/count'
import type { Text } from './en'

const count = counter('zh-CN')

const text: Text = {
  tagline: '把每个箱子推到位。',
  howToPlay: [
    '把所有箱子推到绿色标记上。一次只能推一个箱子，而且不能拉。',
    '箱子进了角落就再也出不来，所以要先想好。你可以无限撤销，连重新开始也能撤销。',
    '不用着急。每关的纪录是最少步数。',
  ],
  actions: {
    up: '向上走',
    left: '向左走',
    down: '向下走',
    right: '向右走',
    sayBoxes: '朗读箱子的位置',
    sayGoals: '朗读标记的位置',
  },
  gestures: { swipe: '走一步', swipeHold: '一直走' },
  labels: { moves: '步数', pushes: '推动' },
  won: '过关！',
  spoken: {
    wall: '墙',
    floor: '空地',
    goal: '标记',
    outside: '墙外',
    box: '箱子',
    boxOnGoal: '已到位的箱子',
    blocked: '走不通',
    pushed: '已推动',
    onGoal: '你站在标记上',
    left: (boxes) => count(boxes, { other: '还剩 # 个箱子' }),
  },
  tips: [
    '朝箱子走过去，把它推到绿色标记上。',
    '箱子不能拉。绕到另一边才能改变方向。',
    '每个箱子都需要一个标记，哪个都行。',
    '箱子进了角落就卡住了，这时请撤销。',
    '有时要先把箱子推远，才能推回来。',
    '已经到位的箱子也可能挡路。',
    '先填最里面的位置。',
    '两个箱子连在一起推不动，先把它们分开。',
    '别把门口堵住。',
    '推之前，先想好怎么绕到它后面。',
    '哪个箱子必须最后到位？',
    '太挤的时候，先腾出空间。',
    '先把一个箱子停在安全的地方，再去推别的。',
    '从完成的样子倒着想。',
    '学过的一切，都在这个房间里。',
  ],
  modes: { levels: { name: '关卡', about: '由易到难的原创关卡，还可以导入任何关卡集。' } },
}

export default text
