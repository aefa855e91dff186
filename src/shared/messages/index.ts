import type { Localised } from '../language'
import { en, type Messages } from './en'
import portuguese from './pt-BR'
import swahili from './sw'
import chinese from './zh-CN'

/** The main process has every catalogue at once. The page fetches only the one that it needs. */
export const MESSAGES: Localised<Messages> = { en, 'zh-CN': chinese, 'pt-BR': portuguese, sw: swahili }
