import { localised } from '#engine/locale'
import type { Presenter, Training } from '#engine/review/presenter'
import { PUZZLES, type CourseId } from '../puzzles/courses'
import type { AnyEvent, AnyState } from '../rules'
import { DetailSchema, MISTAKE_KINDS, type Detail, type Kind, type MistakeKind } from './detail'
import { picture } from './picture'
import { describe, summarise } from './sentences'
import { REVIEW_TEXT } from './text'
import { trial } from './trial'

type TrainingMode = Omit<Training, 'advice'>

const course = (id: CourseId): TrainingMode => ({
  mode: 'puzzle',
  level: 1 + PUZZLES.findIndex((puzzle) => puzzle.course === id),
})

const TRAINING_MODES: Readonly<Record<MistakeKind, TrainingMode>> = {
  hole: { mode: 'zen' },
  'blocked-well': course('backToBack'),
  misdrop: { mode: 'finesse' },
  'buried-hole': course('digging'),
  'tall-stack': { mode: 'zen' },
  'top-out': { mode: 'dig' },
  'missed-clear': course('combos'),
  'missed-dig': course('digging'),
  'missed-t-spin': course('doubles'),
  'missed-perfect-clear': course('perfectClears'),
  'wasted-presses': { mode: 'finesse' },
  'dead-end': course('tucks'),
}

const isMistakeKind = (kind: string): kind is MistakeKind => MISTAKE_KINDS.some((each) => each === kind)

export const presenter: Presenter<AnyState, AnyEvent, Detail> = {
  judge: { trial, detail: DetailSchema },
  describe,
  summarise,
  picture,
  kindName(kind) {
    const { kinds } = localised(REVIEW_TEXT)
    return Object.hasOwn(kinds, kind) ? kinds[kind as Kind] : undefined
  },
  task({ kind, detail }) {
    const task = localised(REVIEW_TEXT).tasks[kind as MistakeKind]
    return typeof task === 'string' ? task : task(detail.better.length)
  },
  curveLabel(mode) {
    const { curves } = localised(REVIEW_TEXT)
    if (mode === 'finesse') return curves.finesse
    return mode === 'puzzle' || mode === 'perfect-clear' ? curves.solvable : curves.room
  },
  training: (kind) =>
    isMistakeKind(kind) ? { ...TRAINING_MODES[kind], advice: localised(REVIEW_TEXT).advice[kind] } : undefined,
}
