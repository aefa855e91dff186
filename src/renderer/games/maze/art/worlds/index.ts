import { lighter } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import { canals } from './canals'
import { clockworks } from './clockworks'
import { crystalCave } from './crystal-cave'
import { garden } from './garden'
import { glacier } from './glacier'
import { keep } from './keep'
import { labyrinth } from './labyrinth'
import { nightWood } from './night-wood'
import type { Colours, World } from './world'

const WORLD_STYLES = [garden, nightWood, keep, glacier, crystalCave, canals, clockworks, labyrinth]

export const worldOf = (world: number): World => WORLD_STYLES[world]!

/** In high contrast every world has black paths between bright walls, and keeps only the hue of its walls. */
export function coloursOf(world: number, { highContrast, ink, panel, line, text, orange }: Theme): Colours {
  const { colours } = worldOf(world)
  if (!highContrast) return colours
  const [wall, face] = [lighter(colours.wall, 0.5), lighter(colours.wall, 0.2)]
  return {
    ground: ink,
    paving: panel,
    wall,
    face,
    outside: line,
    shore: line,
    kerb: text,
    trail: orange,
    light: line,
  }
}
