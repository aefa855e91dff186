import type { Art } from '#engine/art/svg'
import type { Theme } from '#engine/theme'
import { delta, flame, large, medium, propeller, small } from './aircraft'
import { bomb, shot, supply, twinBolts } from './items'
import { markerArt } from './markers'
import { paintedBank } from './paint-jobs'
import { coast } from './places/coast'
import { buildPlace, type Place } from './places/place'
import { effectArt } from './units/effects'

export const classicPlace = (): Place => buildPlace('coast', coast)

export const classicArt = (theme: Theme, look = 0): Art => ({
  ...classicPlace().pieceArt,
  ...effectArt(),
  ...markerArt(),
  player: delta(paintedBank(0, look)),
  'player-bank-1': delta(paintedBank(1, look)),
  'player-bank-2': delta(paintedBank(2, look)),
  flame: flame(),
  small: small(),
  medium: medium(),
  large: large(),
  propeller: propeller(),
  shot: shot(theme.gold),
  'double-shot': shot(theme.cyan),
  'supply-doubleShot': supply(twinBolts(theme), theme.cyan, theme),
  'supply-bomb': supply(bomb(theme), theme.green, theme),
})
