import { expose } from 'comlink'
import { generate } from '.'

export type GeneratorApi = typeof generate

expose(generate)
