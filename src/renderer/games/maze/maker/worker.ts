import { expose } from 'comlink'
import { bookletMaze } from '../print/booklet-maze'
import { carvedMaze, customMaze } from './custom-maze'

const api = { bookletMaze, carvedMaze, customMaze }
export type MakerApi = typeof api

expose(api)
