import { fill, oval, spark, sprite, type Art } from '#engine/art/svg'
import { range } from '#engine/mode'
import type { Theme } from '#engine/theme'
import { TIME_ATTACK_WORLDS } from '../rules/puzzle'
import { fogArt } from './fog'
import { litFox } from './fox-looks'
import { hunterArt } from './hunter'
import { items } from './items'
import { landmarkArt } from './landmarks'
import { lantern } from './lantern'
import { mechanismArt } from './mechanisms'
import { at, faded, outlined } from './shapes'
import { terrainArt } from './terrain'
import { versusArt } from './versus'
import { coloursOf } from './worlds'

export { thumbnail } from './thumbnail'

export const CONFETTI = ['pink', 'cyan', 'gold', 'green'] as const
const PAW = oval(0, 2, 4.2, 3.6) + oval(-4.6, -3, 1.8) + oval(0, -5, 1.9) + oval(4.6, -3, 1.8)

function trailArt(world: number, theme: Theme): Art {
  const paw = fill(PAW, coloursOf(world, theme).trail)
  return {
    [`trail-in-${world}`]: sprite(64, 64, faded(at(23, 25, paw) + at(41, 41, paw), theme.highContrast ? 0.8 : 0.5)),
  }
}

/** A time attack has plain mazes in several worlds, and any other run has every kind of square in one. */
function setArt(theme: Theme, set: string | undefined): Art[] {
  if (set === undefined) {
    const worlds = range(0, TIME_ATTACK_WORLDS - 1)
    return [
      ...worlds.flatMap((world) => [terrainArt(world, true, theme), trailArt(world, theme)]),
      versusArt(worlds, theme),
    ]
  }
  const world = Number(set)
  return [
    terrainArt(world, false, theme),
    trailArt(world, theme),
    landmarkArt(world, theme),
    fogArt(world, theme),
    mechanismArt(theme),
    hunterArt(theme),
  ]
}

/** Returns the art of the world that `set` names, or else the art of a time attack. */
export const art = (theme: Theme, set?: string, look?: number): Art => ({
  ...Object.fromEntries(setArt(theme, set).flatMap((part) => Object.entries(part))),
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
