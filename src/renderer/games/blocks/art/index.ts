import { fill, glow, lighter, oval, spark, sprite, type Art } from '#engine/art/svg'
import { markOf } from '#engine/players'
import type { Theme } from '#engine/theme'
import { mix, type Palette } from '#shared/palette'
import { PIECE_TYPES } from '../rules/pieces'
import { skinOf } from '../view/appearance'
import { CELL } from '../view/layout'
import { SKIN_NAMES, type SkinName } from '../view/tiles'
import { effects } from './effects'
import { grid, masterWell, outlines, tray, traysOf, well } from './frames'
import { ghost } from './ghost'
import { indicators } from './indicators'
import { COLOURS } from './piece-colours'
import { retroArt } from './retro'
import { skinArt } from './skins'

/** Draws what has a player's own colour in a match: the well, the attacks that they send and their sparks. */
function playerArt(player: number, palette: Palette): Art {
  const colour = palette[markOf(player).colour]
  const attack = [glow(CELL, CELL, CELL, colour, 0.9), fill(oval(CELL, CELL, 22), lighter(colour, 0.75))]
  return {
    [`well-${player}`]: well(palette, colour),
    [`attack-${player}`]: sprite(2 * CELL, 2 * CELL, ...attack),
    [`spark-${player}`]: spark(lighter(colour, 0.3)),
  }
}

const usualArt = (theme: Theme, skins: readonly SkinName[]): Art => ({
  ...Object.fromEntries(skins.flatMap((name) => Object.entries(skinArt(name, theme)))),
  ...Object.fromEntries(PIECE_TYPES.map((type) => [`ghost-${type}`, ghost(theme[COLOURS[type]])])),
  ...traysOf((slots) => tray(slots, theme)),
  ...playerArt(1, theme),
  ...playerArt(2, theme),
  'well-modern': well(theme, mix(theme.line, theme.violet, 0.8)),
})

/** Draws the art of the appearance that `set` names, in one skin. A match has them all, as each player has their own. */
export const art = (theme: Theme, set?: string, skin = 0): Art => ({
  grid: grid(theme),
  ...indicators(theme),
  ...effects(theme),
  ...(set === 'retro' ? retroArt(theme) : usualArt(theme, set === 'match' ? SKIN_NAMES : [skinOf({ skin })])),
  ...(set === 'master' && { 'well-master': masterWell(theme), ...outlines(theme) }),
})
