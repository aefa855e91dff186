export const en = {
  shortcuts: 'Shortcuts',
  about: {
    version: (version: string): string => `Version ${version}`,
    promise: 'No ads, no account, no network. Your records stay on this device.',
    credits:
      'Free software under the MIT licence. Made with Electron, Phaser and Preact. Set in Fredoka and Atkinson Hyperlegible Next, under the SIL Open Font License.',
  },
}

export type HelpText = typeof en
