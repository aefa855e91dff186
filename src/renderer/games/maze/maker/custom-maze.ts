import type { Numbers } from '#engine/mode'
import { ALGORITHM_NAMES } from '../rules/algorithms'
import { generateMaze } from '../rules/generate'
import type { MazeSetup } from '../rules/puzzle'

/** Generates a maze from the custom mode's options. It has the look of the latest world whose feature it uses. */
export function customMaze(options: Numbers, seed: string, carved?: (square: number) => void): MazeSetup {
  const { width = 2, height = 2, algorithm = 0, loops, dark = 0, keys = 0, ice = 0, portals = 0 } = options
  const each = Math.min(3, Math.ceil((width * height) / 150))
  const features = { doors: keys * each, iceRooms: ice * each, portals: portals * each, gates: 2 * portals * each }
  const rows = generateMaze(
    { cells: { width, height }, algorithm: ALGORITHM_NAMES[algorithm]!, loops, ...features, useFallbacks: true },
    seed,
    carved,
  )
  return { rows, dark: dark === 1, world: [1, dark, keys, ice, portals].lastIndexOf(1) }
}
