import { fill, mirrored, stroke } from '#engine/art/svg'
import { blue, ink, red, white } from '#engine/medals/emblem-parts'
import { lookSample } from '#engine/medals/look-sample'
import type { MedalSet } from '#engine/medals/medal'
import { PAINT_JOB_IDS, type PaintJobId } from '../art/paint-jobs'
import { planePicture } from '../art/units/planes'
import { EMBLEMS } from './emblems'
import { MEDALS, type MedalId } from './medals'
import { TEXT } from './text'

const UNLOCKED_BY: Partial<Record<PaintJobId, MedalId>> = {
  racer: 'landfall',
  tiger: 'needle',
  starlight: 'clearSkies',
}

const RIBBON = 'M8 26h28v38l-14-8-14 8z'

export const medalSet: MedalSet<MedalId> = {
  medals: MEDALS,
  emblems: EMBLEMS,
  frame: {
    outline: 'M0-48q22 9 45 6V6Q45 38 0 51-45 38-45 6v-48q23 3 45-6z',
    ribbon: mirrored(
      0,
      stroke(RIBBON, ink, 2) + fill(RIBBON, blue) + fill('M15 26h14v34l-7-4-7 4z', white) + stroke('M22 26v29', red, 3),
    ),
    enamel: '#2b93e0',
  },
  text: TEXT,
  looks: PAINT_JOB_IDS.map((id) => ({ id, medal: UNLOCKED_BY[id] })),
  drawLook: (index) => lookSample(planePicture('kestrel', index), '#1d6f9c', '#154566'),
}
