import { catalogue } from '#engine/locale'
import { en } from './en'

/** This catalogue adds the text of play to the smaller one that Home loads. */
export const TEXT = catalogue(en, {
  'zh-CN': () => import('./zh-CN'),
  'pt-BR': () => import('./pt-BR'),
  sw: () => import('./sw'),
})
