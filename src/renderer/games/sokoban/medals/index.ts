import { fill, stroke } from '#engine/art/svg'
import { gold, ink, red } from '#engine/medals/emblem-parts'
import { lookSample } from '#engine/medals/look-sample'
import type { MedalSet } from '#engine/medals/medal'
import { keeper } from '../art/keeper'
import { OUTFIT_IDS, type OutfitId } from '../art/outfits'
import { EMBLEMS } from './emblems'
import { MEDALS, type MedalId } from './medals'
import { TEXT } from './text'

const UNLOCKED_BY: Partial<Record<OutfitId, MedalId>> = {
  robot: 'apprentice',
  gardener: 'greenhouse',
  sailor: 'harbour',
  astronaut: 'observatory',
}

const RIBBON = 'M-27 30h54v24L0 64l-27-10z'

export const medalSet: MedalSet<MedalId> = {
  medals: MEDALS,
  emblems: EMBLEMS,
  frame: {
    outline: 'M-24-47h48l23 23v48L24 47h-48l-23-23v-48z',
    ribbon: stroke(RIBBON, ink, 2) + fill(RIBBON, gold) + stroke('M-25 47.5L0 57l25-9.5', red, 4),
    enamel: '#c96a35',
  },
  text: TEXT,
  looks: OUTFIT_IDS.map((id) => ({ id, medal: UNLOCKED_BY[id] })),
  drawLook: (index, theme) => lookSample(keeper('down', 'stand', theme, index), '#3a3357', '#54404a'),
}
