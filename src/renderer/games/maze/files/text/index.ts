import { catalogue } from '#engine/locale'
import { en } from './en'

/** This is the text for opening a maze from a file. */
export const TEXT = catalogue(en, {
  'zh-CN': () => import('./zh-CN'),
  'pt-BR': () => import('./pt-BR'),
  sw: () => import('./sw'),
})
