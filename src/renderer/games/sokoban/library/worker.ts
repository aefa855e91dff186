import { expose } from 'comlink'
import { importCollection } from './import-collection'

export type ImportApi = typeof importCollection

expose(importCollection)
