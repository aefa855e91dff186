import { localised } from '#engine/locale'
import type { Presenter, Training } from '#engine/review/presenter'
import type { AnyEvent, AnyState } from '../rules'
import { describeDetour, describeStretch } from './describe'
import { detail, type Detail, type MistakeKind } from './detail'
import { picture } from './picture'
import { TEXT } from './text'
import { trial } from './trial'

/** Most kinds are trained by the first maze of the journey that has their idea. */
const TRAINING: Readonly<Record<MistakeKind, Omit<Training, 'advice'>>> = {
  'wrong-turn': { mode: 'time-attack' },
  'seen-dead-end': { mode: 'journey', level: 9 },
  'turned-back': { mode: 'journey', level: 2 },
  'missed-shortcut': { mode: 'custom' },
  'late-key': { mode: 'journey', level: 17 },
  'spare-key': { mode: 'journey', level: 19 },
  'wrong-slide': { mode: 'journey', level: 25 },
  trap: { mode: 'journey', level: 34 },
  'wrong-switch': { mode: 'journey', level: 49 },
  hunted: { mode: 'journey', level: 57 },
}

const isKeyOf = <T extends object>(record: T, key: string): key is string & keyof T => Object.hasOwn(record, key)

export const presenter: Presenter<AnyState, AnyEvent, Detail> = {
  judge: { trial, detail },
  kindName(kind) {
    const { kinds } = localised(TEXT)
    return isKeyOf(kinds, kind) ? kinds[kind] : undefined
  },
  describe: ({ kind, detail }) =>
    detail.type === 'detour' ? describeDetour(kind, detail) : describeStretch(kind, detail),
  task({ detail }) {
    const aim = detail.type === 'detour' ? detail.aim : 'lantern'
    // The task for a key does not name it, and so serves for a switch too.
    return localised(TEXT).tasks[aim === 'switch' ? 'key' : aim]
  },
  summarise({ moves = 0, arrived }) {
    const text = localised(TEXT)
    return (arrived ? text.arrived : text.notArrived)(text.moves(moves))
  },
  picture,
  curveLabel: (mode) => localised(TEXT).curves[mode === 'time-attack' ? 'accuracy' : 'nearness'],
  training: (kind) =>
    isKeyOf(TRAINING, kind) ? { ...TRAINING[kind], advice: localised(TEXT).advice[kind] } : undefined,
}
