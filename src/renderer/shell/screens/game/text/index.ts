import { catalogue, localised } from '#engine/locale'
import { en, type GameText } from './en'

const TEXT = catalogue(en, {
  'zh-CN': () => import('./zh-CN'),
  'pt-BR': () => import('./pt-BR'),
  sw: () => import('./sw'),
})

export const gameText = (): GameText => localised(TEXT)
