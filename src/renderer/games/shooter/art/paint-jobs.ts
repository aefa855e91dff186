import { bank, type Bank } from './units/bank'
import { WHITE } from './units/livery'
import { both, INK, paint, type Part, type Parts } from './units/parts'
import { box, mapPath, row } from './units/paths'

/** No livery is red or grey, as the enemies are, and none has a round spot that could pass for a bullet. */
interface PaintJob {
  readonly body: string
  readonly trim: string
  readonly pattern: () => Parts
}

const STAR = 'M0-5L1.2-1.2 5 0 1.2 1.2 0 5-1.2 1.2-5 0-1.2-1.2z'
const starAt = (x: number, y: number): string => mapPath(STAR, (across, down) => [x + across, y + down])

const PAINT_JOBS = {
  standard: undefined,
  racer: {
    body: '#3f8cff',
    trim: WHITE,
    pattern: () => [
      both(paint(box(27, 10, 24, 70), WHITE)),
      both(paint(row(row(box(18, -15, 6, 6, 0) + box(24, -9, 6, 6, 0), 3, 12, 0), 5, 0, 12), INK)),
      both(paint(box(1.8, 0, 2, 90, 0), WHITE)),
    ],
  },
  tiger: {
    body: '#ffc61f',
    trim: '#fff4d0',
    pattern: () => [both(paint(row('M1-34L9-33 46-13 9-28.5z', 8, 0, 9.5), INK))],
  },
  starlight: {
    body: '#a27bff',
    trim: '#7dffd8',
    pattern: () => [
      both(paint('M30-20L50-20 50 40 22 40z', '#7dffd8')),
      both(paint(starAt(17, 8) + starAt(20, 22) + starAt(26, -2), WHITE)),
      paint(starAt(0, 17) + box(0, -36, 30, 16), '#7dffd8'),
    ],
  },
} satisfies Record<string, PaintJob | undefined>
export type PaintJobId = keyof typeof PAINT_JOBS

/** The preference `look` is an index into this list. */
export const PAINT_JOB_IDS = Object.keys(PAINT_JOBS) as PaintJobId[]

/** Whatever is white takes the body's colour and pattern, and keeps its seams and intakes. Any other plate takes the trim. */
function repainted(part: Part, { body, trim, pattern }: PaintJob): Part {
  const inked = part.marks?.filter(({ colour }) => colour === INK) ?? []
  if (part.colour === WHITE) return { ...part, colour: body, marks: [...pattern().flat(), ...inked] }
  return part.form === 'plate' ? { ...part, colour: trim, marks: inked } : part
}

/** Returns a bank that also paints a plane's pieces in the player's chosen livery. */
export function paintedBank(step: number, look = 0): Bank {
  const [plain, job] = [bank(step), PAINT_JOBS[PAINT_JOB_IDS[look] ?? 'standard']]
  if (!job) return plain
  const all = (parts: Parts): Part[] => parts.flat().map((part) => repainted(part, job))
  return {
    flat: (...parts) => plain.flat(all(parts)),
    round: (x, z, ...parts) => plain.round(x, z, all(parts)),
    fin: (x, lean, part) => plain.fin(x, lean, repainted(part, job)),
  }
}
