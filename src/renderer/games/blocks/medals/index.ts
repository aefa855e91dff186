import { fill, mirrored, stroke } from '#engine/art/svg'
import { cyan, ink, violet } from '#engine/medals/emblem-parts'
import type { MedalSet } from '#engine/medals/medal'
import { skinSample } from '../art/skins/sample'
import { SKIN_NAMES, type SkinName } from '../view/tiles'
import { EMBLEMS } from './emblems'
import { MEDALS, type MedalId } from './medals'
import { TEXT } from './text'

const UNLOCKED_BY: Partial<Record<SkinName, MedalId>> = {
  sweets: 'foundations',
  timber: 'challenger',
  circuit: 'fireworks',
}

const RIBBON = 'M6 30h26v34H19v-8H6z'

export const medalSet: MedalSet<MedalId> = {
  medals: MEDALS,
  emblems: EMBLEMS,
  frame: {
    outline: 'M-34-46h68v6h6v6h6v68h-6v6h-6v6h-68v-6h-6v-6h-6v-68h6v-6h6z',
    ribbon: mirrored(0, stroke(RIBBON, ink, 2) + fill(RIBBON, violet) + fill('M19 30h6v34h-6z', cyan)),
    enamel: '#8a63f0',
  },
  text: TEXT,
  looks: SKIN_NAMES.map((id) => ({ id, medal: UNLOCKED_BY[id] })),
  drawLook: (index, theme) => skinSample(SKIN_NAMES[index]!, theme),
}
