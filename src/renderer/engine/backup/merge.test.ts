import { expect, test } from 'vitest'
import { inputAt } from '../testing/runs'
import { mergeRuns } from './merge-runs'
import { mergeSettings } from './merge-settings'

const KEY = 'blocks.marathon'
const runOf = (inputs: number, id = 'run', action = 'drop') => ({
  header: { id, game: 'blocks', mode: 'marathon', rules: 1, seed: 's', seedChosen: false, setup: {} },
  log: Array.from({ length: inputs }, (_, at) => inputAt(at, action)),
  time: inputs,
})

test.each([
  ['the same run, played further', runOf(2), runOf(5), 'added'],
  ['the same run, not as far', runOf(5), runOf(2), 'known'],
  ['the same run, played differently', runOf(2, 'run', 'hold'), runOf(5), 'both'],
  ['another run', runOf(1), runOf(9, 'other'), 'both'],
  ['another run, where ours is not begun', runOf(0), runOf(9, 'other'), 'added'],
  ['a run that has been finished here', undefined, runOf(9, 'done'), 'left-out'],
])('%s', (_what, own, theirs, verdict) => {
  const ours = { results: [{ id: 'done-12' }], runs: new Map(own && [[KEY, own]]) }
  const { runs, items } = mergeRuns(ours, new Map([[KEY, theirs]]), () => false)
  const copies = { added: [false], both: [true] }[verdict] ?? []
  expect([items, runs.map(({ header }) => 'copy' in header)]).toEqual([[{ kind: 'runs', verdict }], copies])
})

test('settings merge item by item: ours stands, the higher milestone wins, and buttons join', () => {
  const { settings, items } = mergeSettings(
    {
      muted: true,
      options: { 'blocks.das': 100 },
      milestones: { 'shooter.reached': 2 },
      bindings: { 'blocks.left': ['KeyA'], 'blocks.hold': ['KeyQ'] },
    },
    {
      muted: false,
      musicVolume: 5,
      options: { 'blocks.das': 150, 'blocks.arr': 0 },
      milestones: { 'shooter.reached': 4 },
      bindings: { 'blocks.left': ['KeyJ'], 'blocks.drop': ['KeyQ'], 'maze.up': ['KeyQ'] },
    },
  )
  expect(settings).toEqual({
    muted: true,
    musicVolume: 5,
    options: { 'blocks.das': 100, 'blocks.arr': 0 },
    milestones: { 'shooter.reached': 4 },
    bindings: { 'blocks.left': ['KeyA', 'KeyJ'], 'blocks.hold': ['KeyQ'], 'maze.up': ['KeyQ'] },
  })
  const leftOut = items.filter(({ verdict }) => verdict === 'left-out').map(({ field, name }) => name ?? field)
  expect(leftOut).toEqual(['muted', 'blocks.das', 'blocks.drop'])
})
