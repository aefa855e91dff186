import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import * as games from '../../../games'
import { checkInWorker } from './replay-checker'

const BYTES = readFileSync('fixtures/maze.journey.qreplay')

test('the worker is ended once it has answered', async () => {
  const worker = games.startReplayWorker()
  const terminate = vi.spyOn(worker, 'terminate')
  vi.spyOn(games, 'startReplayWorker').mockReturnValueOnce(worker)
  expect(await checkInWorker(BYTES, () => true)).toMatchObject({ game: 'maze', outcome: 'won' })
  expect(terminate).toHaveBeenCalledOnce()
})

test('a worker that is still busy is ended once the replay is no longer wanted', async () => {
  const busy = { addEventListener() {}, postMessage() {}, terminate: vi.fn() }
  vi.spyOn(games, 'startReplayWorker').mockReturnValueOnce(busy)
  void checkInWorker(BYTES, () => false)
  await vi.waitFor(() => expect(busy.terminate).toHaveBeenCalledOnce(), { timeout: 30_000 })
})
