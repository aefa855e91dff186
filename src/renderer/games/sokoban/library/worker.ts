import { expose } from 'comlink'
import { shelve } from './shelving'

export type ShelvingApi = typeof shelve

expose(shelve)
