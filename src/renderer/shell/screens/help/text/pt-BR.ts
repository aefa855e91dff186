import type { HelpText } from './en'

export default {
  shortcuts: 'Atalhos',
  about: {
    version: (version) => `Versão ${version}`,
    promise: 'Sem anúncios, sem conta, sem rede. Seus recordes ficam neste aparelho.',
    credits:
      'Software livre sob a licença MIT. Feito com Electron, Phaser e Preact. Fontes Fredoka e Atkinson Hyperlegible Next, sob a SIL Open Font License. Traduzido por um modelo de linguagem.',
  },
} satisfies HelpText
