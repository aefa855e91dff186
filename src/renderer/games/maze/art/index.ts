import { at } from '#engine/art/illustration'
import { fill, oval, spark, sprite, type Art } from '#engine/art/svg'
import { range } from '#engine/rules/numbers'
import type { Theme } from '#engine/theme'
import { hasAny, MARKS } from '../rules/maze'
import { TIME_ATTACK_WORLDS, type Maze } from '../rules/puzzle'
import { fogArt } from './fog'
import { litFox } from './fox-looks'
import { hunterArt } from './hunter'
import { items } from './items'
import { landmarkArt } from './landmarks'
import { lantern } from './lantern'
import { mechanismArt } from './mechanisms'
import { faded, outlined } from './shapes'
import { isPlain, terrainArt } from './terrain'
import { versusArt } from './versus'
import { coloursOf } from './worlds'

export const CONFETTI = ['pink', 'cyan', 'gold', 'green'] as const
const PAW = oval(0, 2, 4.2, 3.6) + oval(-4.6, -3, 1.8) + oval(0, -5, 1.9) + oval(4.6, -3, 1.8)

function trailArt(world: number, theme: Theme): Art {
  const paw = fill(PAW, coloursOf(world, theme).trail)
  return {
    [`trail-in-${world}`]: sprite(64, 64, faded(at(23, 25, paw) + at(41, 41, paw), theme.highContrast ? 0.8 : 0.5)),
  }
}

/** Each of these parts of a world's art is decoded only for a maze that needs it. */
const OPTIONAL_PARTS = {
  /** A maze that is more than a rectangle of corridors has paving, kerbs and landmarks. */
  shaped: (maze: Maze): boolean => !isPlain(maze),
  fog: (maze: Maze): boolean => maze.dark,
  mechanisms: (maze: Maze): boolean => hasAny(maze, MARKS.bridges + MARKS.switch + MARKS.barriers + MARKS.hunter),
}

/** Names the art that a maze needs: its world's number, and then its optional parts. */
export function artSetOf(maze: Maze): string {
  const parts = Object.entries(OPTIONAL_PARTS).filter(([, isNeededBy]) => isNeededBy(maze))
  return [maze.world, ...parts.map(([name]) => name)].join(' ')
}

/** A time attack has plain mazes in several worlds. */
function timeAttackArt(theme: Theme): Art[] {
  const worlds = range(0, TIME_ATTACK_WORLDS - 1)
  return [
    ...worlds.flatMap((world) => [terrainArt(world, true, theme), trailArt(world, theme)]),
    versusArt(worlds, theme),
  ]
}

function worldArt(theme: Theme, set: string): Art[] {
  const [number, ...parts] = set.split(' ')
  const world = Number(number)
  const has = (part: keyof typeof OPTIONAL_PARTS): boolean => parts.includes(part)
  return [
    terrainArt(world, !has('shaped'), theme),
    trailArt(world, theme),
    ...(has('shaped') ? [landmarkArt(world, theme)] : []),
    ...(has('fog') ? [fogArt(world, theme)] : []),
    ...(has('mechanisms') ? [mechanismArt(theme), hunterArt(theme)] : []),
  ]
}

/** Returns the art that `artSetOf` has named, or else the art of a time attack. */
export const art = (theme: Theme, set?: string, look?: number): Art => ({
  ...Object.fromEntries((set === undefined ? timeAttackArt(theme) : worldArt(theme, set)).flatMap(Object.entries)),
  ...items(theme),
  fox: litFox(theme, look),
  lantern: lantern(theme),
  spark: spark(theme.gold),
  ...Object.fromEntries(
    CONFETTI.map((colour) => [
      `confetti-${colour}`,
      sprite(24, 24, outlined(fill('M4 8q8-5 16 0v8q-8-5-16 0z', theme[colour]), 2)),
    ]),
  ),
})
