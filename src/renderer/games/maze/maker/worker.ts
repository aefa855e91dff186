import { expose } from 'comlink'
import { customMaze } from './recipe'

export type MakerApi = typeof customMaze

expose(customMaze)
