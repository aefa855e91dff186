import { expose } from 'comlink'
import { decide } from './search'

export type BotApi = typeof decide

expose(decide)
