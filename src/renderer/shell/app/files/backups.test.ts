import { expect, test, vi } from 'vitest'
import { messages } from '#engine/locale'
import { fileOfBlob } from '#shared/files'
import { memoryStorage } from '../../testing/memory-platform'
import { openApp, WIN_SOKOBAN } from '../../testing/open-app'

const noticesOf = ({ notices }) => notices.shown.value.map(({ text }) => text(messages()))

async function exportFrom({ app, platform }) {
  const saveFile = vi.spyOn(platform, 'saveFile').mockResolvedValue(true)
  await app.files.exportBackup()
  return fileOfBlob('backup.json', new Blob([...saveFile.mock.lastCall[1]]))
}

async function previewIn({ app }, file) {
  await app.files.open(file)
  return app.screens.dialog.value.plans[0]
}

const confirmImport = ({ app }) => app.files.importBackup(app.screens.dialog.value.parts)

async function playerWithData(storage = memoryStorage()) {
  const player = await openApp({ game: 'sokoban' }, storage)
  player.play(...WIN_SOKOBAN)
  await player.app.navigator.openRun({ game: 'blocks' })
  player.play('drop', 'drop')
  player.app.bindings.bind('maze', 'KeyL', 'right')
  player.app.options.setForGame('blocks', { previews: 2 })
  return player.relaunch()
}

const addedBy = ({ counts }) =>
  Object.fromEntries(
    Object.entries(counts).flatMap(([kind, { added, both }]) => (added + both ? [[kind, added + both]] : [])),
  )

test('an import merges item by item, keeps both runs, and adds nothing the second time', async () => {
  const file = await exportFrom(await playerWithData())
  const here = await openApp({ game: 'blocks' })
  here.play('drop')
  here.app.bindings.bind('maze', 'KeyJ', 'left')
  here.app.options.setForGame('blocks', { previews: 3 })

  const plan = await previewIn(here, file)
  expect(addedBy(plan)).toEqual({ results: 1, runs: 1, solutions: 1, replays: 1, settings: 1 })
  expect(plan.settingsLeftOut).toMatchObject([{ field: 'options', name: 'blocks.previews' }])
  await confirmImport(here)

  const later = await here.relaunch()
  const { bindings, options, progress } = later.app
  expect(bindings.actionsOf('maze')).toMatchObject({
    left: { buttons: expect.arrayContaining(['KeyJ']) },
    right: { buttons: expect.arrayContaining(['KeyL']) },
  })
  expect([options.ofGame('blocks').previews, progress.unfinishedRuns().length]).toEqual([3, 2])
  expect(addedBy(await previewIn(later, file))).toEqual({})
})

test('the preview counts drills, stars, reviews and what Sokoban keeps for a board', async () => {
  async function playerWith(...names) {
    const player = await openApp()
    for (const name of names) player.app.profile.blobs.write(`library/${name}.gz`, new Uint8Array())
    return player.relaunch()
  }
  const file = await exportFrom(
    await playerWith(
      'drill.maze.a1.2026-03-01.json',
      'drill.blocks.b2.2026-03-01.json',
      'drill-try.b2.2026-03-02.passed',
      'star.c3',
      'mistakes.d4.json',
      'sokoban-reverse.e5.json',
      'sokoban-orientation.e5.json',
    ),
  )
  const here = await playerWith('drill.maze.a1.2026-04-01.json')
  const plan = await previewIn(here, file)
  expect(addedBy(plan)).toEqual({ drills: 1, stars: 1, reviews: 1, reverseLines: 1, settings: 1 })
  expect(plan.counts.drills.known).toBe(1)
  await confirmImport(here)
  expect(addedBy(await previewIn(await here.relaunch(), file))).toEqual({})
})

test('"imported" is said only once all of it is stored', async () => {
  const file = await exportFrom(await playerWithData())
  const storage = memoryStorage()
  const here = await openApp({}, storage)
  const refusing = vi.spyOn(storage, 'writeBlob').mockRejectedValue(new Error('ENOSPC'))
  await previewIn(here, file)
  await confirmImport(here)
  await here.app.saveNow()
  expect(noticesOf(here.app)).toEqual([expect.stringContaining('cannot be saved')])
  refusing.mockRestore()
  await here.app.saveNow()
  expect(noticesOf(here.app)).toContain('The backup is imported.')
})

test('a closing window waits for an import', async () => {
  const file = await exportFrom(await playerWithData())
  const storage = memoryStorage()
  const here = await openApp({}, storage)
  const plan = await previewIn(here, file)
  const keysAtClose = new Promise((resolve) => (here.platform.readyToClose = () => resolve(storage.listBlobs())))
  void confirmImport(here)
  here.platform.push({ type: 'closing' })
  expect(await keysAtClose).toEqual([...plan.library.keys(), ...plan.replays.keys()])
})

test('an export names what it could not read', async () => {
  const storage = memoryStorage()
  const player = await playerWithData(storage)
  vi.spyOn(storage, 'readBlob').mockRejectedValueOnce(new Error('EIO'))
  vi.spyOn(storage, 'readRun').mockRejectedValueOnce(new Error('EIO'))
  const [key] = await storage.listBlobs()
  await exportFrom(player)
  expect(noticesOf(player.app)).toEqual([expect.stringMatching(`lacks .*runs/blocks.marathon.jsonl.*${key}`)])
})

test('what is changed while the preview is open is not undone', async () => {
  const file = await exportFrom(await playerWithData())
  const here = await openApp()
  await previewIn(here, file)
  here.app.options.setForGame('blocks', { previews: 3, das: 100 })
  const { options } = here.app.profile.preferences.chosen
  await confirmImport(here)
  expect(here.app.profile.preferences.chosen.options).toEqual(options)
})

test('an import writes over nothing that it could not read here', async () => {
  const theirs = memoryStorage()
  const file = await exportFrom(await playerWithData(theirs))
  const solution = (await theirs.listBlobs()).find((key) => key.includes('solution'))
  const storage = memoryStorage()
  await storage.writeRun('blocks.marathon', '{"version":99}')
  await storage.writeBlob(solution, Uint8Array.of(1))
  vi.spyOn(storage, 'readBlob').mockRejectedValue(new Error('EIO'))
  const setAside = vi.spyOn(storage, 'setBlobAside')
  const here = await openApp({}, storage)
  await previewIn(here, file)
  await confirmImport(here)
  await here.app.saveNow()
  expect([await storage.readRun('blocks.marathon'), await storage.listRuns(), setAside.mock.calls]).toEqual([
    ['{"version":99}'],
    ['blocks.marathon', expect.stringContaining('blocks.marathon.copy')],
    [[solution]],
  ])
})

test('an export holds the runs that another window has begun', async () => {
  const storage = memoryStorage()
  const first = await openApp({}, storage)
  await playerWithData(storage)
  expect(addedBy(await previewIn(await openApp(), await exportFrom(first)))).toMatchObject({ runs: 1 })
})
