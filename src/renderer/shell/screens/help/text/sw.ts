import type { HelpText } from './en'

export default {
  shortcuts: 'Njia za mkato',
  about: {
    version: (version) => `Toleo ${version}`,
    promise: 'Hakuna matangazo, akaunti wala mtandao. Rekodi zako hubaki kwenye kifaa hiki.',
    credits:
      'Programu huru chini ya leseni ya MIT. Imeundwa kwa Electron, Phaser na Preact. Fonti ni Fredoka na Atkinson Hyperlegible Next, chini ya SIL Open Font License. Imetafsiriwa na modeli ya lugha.',
  },
} satisfies HelpText
