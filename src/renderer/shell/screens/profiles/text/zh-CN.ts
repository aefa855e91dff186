import type { ProfilesText } from './en'

export default {
  about: '为家里每个人建一份档案，各自保存游戏、纪录和按键。',
  create: '创建',
  edit: (name) => `编辑 ${name}`,
  editTitle: '编辑档案',
  save: '保存',
  name: '名字',
  picture: '头像',
  remove: '移除',
  removeTitle: '移除这份档案？',
  removeAbout: '它的游戏和纪录将被隐藏，但仍留在这台设备上。你可以在“玩家档案”中恢复它。',
  keep: '保留',
  removedOnes: '已移除',
  restore: '恢复',
  pictures: ['狐狸', '猫头鹰', '小猫', '青蛙', '熊猫', '兔子', '企鹅', '机器人', '章鱼', '狮子', '蜜蜂', '鲸鱼'],
} satisfies ProfilesText
