import { repeat } from '#engine/art/illustration'
import { fill, mirrored, stroke } from '#engine/art/svg'
import { green, ink, leaf } from '#engine/medals/emblem-parts'
import { lookSample } from '#engine/medals/look-sample'
import type { MedalSet } from '#engine/medals/medal'
import { FOX_IDS, foxOf, type FoxId } from '../art/fox-looks'
import { EMBLEMS } from './emblems'
import { MEDALS, type MedalId } from './medals'
import { TEXT } from './text'

const UNLOCKED_BY: Partial<Record<FoxId, MedalId>> = { fennec: 'garden', bandit: 'compass', spirit: 'lastLantern' }

const LOBES = 14
const LEAF = 'M6 36Q4 62 36 64 42 40 22 30z'

function lobeEnd(lobe: number): string {
  const angle = (2 * Math.PI * lobe) / LOBES
  return `${(44 * Math.cos(angle)).toFixed(1)} ${(44 * Math.sin(angle)).toFixed(1)}`
}

export const medalSet: MedalSet<MedalId> = {
  medals: MEDALS,
  emblems: EMBLEMS,
  frame: {
    outline: `M${lobeEnd(0)}${repeat(LOBES, (lobe) => `A13 13 0 0 1 ${lobeEnd(lobe + 1)}`)}z`,
    ribbon: mirrored(0, stroke(LEAF, ink, 2) + fill(LEAF, green) + stroke('M16 38l15 20', leaf, 2)),
    enamel: '#2fae78',
  },
  text: TEXT,
  looks: FOX_IDS.map((id) => ({ id, medal: UNLOCKED_BY[id] })),
  drawLook: (index, theme) => lookSample(foxOf(theme, index), '#2f7d55', '#1b4d3c'),
}
