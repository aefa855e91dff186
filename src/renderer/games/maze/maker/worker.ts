import { expose } from 'comlink'
import { customMaze } from './custom-maze'

export type MakerApi = typeof customMaze

expose(customMaze)
