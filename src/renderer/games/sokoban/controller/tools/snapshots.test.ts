import { expect, test } from 'vitest'
import { planImport } from '#engine/backup/plan'
import { newRun } from '#engine/testing/runs'
import { readCollection } from '../../files/read'
import { writeCollection } from '../../files/write'
import { mergeLibrary } from '../../library/merge-backup'
import { rules } from '../../rules'
import { readMoves } from '../../rules/lurd'
import { libraryHost } from '../../testing/host'
import { Snapshots } from './snapshots'

const ROWS = ['########', '#      #', '#@ $  .#', '########']

function open(files: Map<string, Uint8Array>, moves: string, board = 'a') {
  const run = newRun(rules, { rows: ROWS })
  const host = { ...libraryHost(files), notify() {} }
  const snapshots = new Snapshots({ run, host, input: (_now, action, args) => run.input(0, action, args) }, board)
  run.onEvent = () => snapshots.react()
  for (const direction of readMoves(moves)) run.input(0, direction)
  return { run, snapshots }
}

test('snapshots are kept for each board, once each, and can be renamed and removed', async () => {
  const files = new Map()
  for (const moves of ['', 'rR', 'rR', 'rRR', 'rRRR']) await open(files, moves).snapshots.save()
  await open(files, 'u', 'b').snapshots.save()
  const { snapshots } = open(files, '')
  const [second, first] = await snapshots.list()
  expect([first.name, second.name]).toEqual(['Snapshot 1', 'Snapshot 2'])
  snapshots.rename(second, ' Nearly ')
  snapshots.remove(first)
  expect(await snapshots.list()).toMatchObject([{ name: 'Nearly', moves: 'rRR' }])
})

test('a restore is undone and redone as one, and its moves can then be undone singly', async () => {
  const files = new Map()
  await open(files, 'rRR').snapshots.save()
  const { run, snapshots } = open(files, 'ur')
  const before = structuredClone(run.state.position)
  snapshots.restore((await snapshots.list())[0])
  expect(run.values).toMatchObject({ moves: 3, pushes: 2 })
  snapshots.historyActions.undo()
  expect(run.state.position).toEqual(before)
  snapshots.historyActions.redo()
  run.input(0, 'undo')
  expect(snapshots.historyActions).toEqual({})
  run.input(0, 'right')
  run.input(0, 'right')
  expect([run.outcome, run.values.moves, run.assists.size]).toEqual(['won', 4, 0])
})

test('a snapshot that was saved after a hint brings that assist with it', async () => {
  const files = new Map()
  const hinted = open(files, 'rR')
  hinted.run.noteAssist('hinted')
  await hinted.snapshots.save()
  const { run, snapshots } = open(files, '')
  snapshots.restore((await snapshots.list())[0])
  expect([...run.assists]).toEqual(['hinted'])
})

test('a backup’s snapshots are added to those that are here', async () => {
  const [ours, theirs] = [new Map(), new Map()]
  await open(ours, 'rR').snapshots.save()
  await open(theirs, 'rRR').snapshots.save()
  const backupOf = (blobs) => ({ settings: {}, runs: [], results: [], blobs })
  const plan = planImport({ backup: backupOf(ours), unread: [] }, backupOf(theirs), [mergeLibrary(ours, theirs)])
  expect(plan.counts.snapshots).toMatchObject({ added: 1, known: 0 })
  const merged = await open(new Map([...ours, ...plan.library]), '').snapshots.list()
  expect(merged.map(({ moves }) => moves).sort()).toEqual(['rR', 'rRR'])
})

test('a file’s move list is a snapshot up to its star, if that is legal and does not win, and is exported again', () => {
  const lists = ['Snapshot', 'r2R*R', '', 'Snapshot', 'llR*', '', 'Solution', 'rRRR*', '', 'Snapshot', 'rR*']
  const collection = readCollection([...ROWS, '', ...lists].join('\n'))
  expect(collection.levels).toMatchObject([{ snapshots: ['rRR', 'rR'], solutions: ['rRRR', 'rRRR'] }])
  expect(readCollection(writeCollection(collection)).levels).toEqual(collection.levels)
})

test('two quick saves get different names', async () => {
  const { run, snapshots } = open(new Map(), 'r')
  const first = snapshots.save()
  run.input(0, 'right')
  await Promise.all([first, snapshots.save()])
  expect((await snapshots.list()).map(({ name }) => name)).toEqual(['Snapshot 2', 'Snapshot 1'])
})
