import type { Localised } from '../language'
import { en } from './en'

/** The shell's and the native menu's words. Each game keeps its own in its `text.ts`. */
export type Messages = typeof en

export const MESSAGES: Localised<Messages> = { en }
