import type { HelpText } from './en'

export default {
  shortcuts: '快捷键',
  about: {
    version: (version) => `版本 ${version}`,
    promise: '没有广告，无需账号，不用联网。你的纪录只保存在这台设备上。',
    credits:
      '以 MIT 许可证发布的自由软件，使用 Electron、Phaser 和 Preact 制作。字体 Fredoka 与 Atkinson Hyperlegible Next 采用 SIL 开放字体许可证。中文由模型翻译。',
  },
} satisfies HelpText
