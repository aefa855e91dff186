import { expose } from 'comlink'
import { checkReplay } from './check-replay'

export type ReplayWorkerApi = typeof checkReplay

expose(checkReplay)
