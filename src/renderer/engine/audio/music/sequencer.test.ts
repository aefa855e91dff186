import { expect, test } from 'vitest'
import { CHUNK_SECONDS } from '../synth/sizes'
import { ChunkMaker } from './chunks'
import { Sequencer } from './sequencer'
import { TEST_PIECE } from './test-piece'

const OTHER = { ...TEST_PIECE, id: 'other' }

test('a playlist goes on from a position, to its next piece and round to its first', () => {
  const sequencer = new Sequencer()
  sequencer.setPlaylist([TEST_PIECE, OTHER], { piece: 0, bar: 3 })
  const bars = Array.from({ length: 6 }, () => sequencer.nextBar()).map(
    ({ piece, position }) => piece.id + position.bar,
  )
  expect(bars).toEqual(['test3', 'other0', 'other1', 'other2', 'other3', 'test0'])
})

test('parts join at the next bar, and stay for five seconds', () => {
  const sequencer = new Sequencer()
  sequencer.setPlaylist([TEST_PIECE])
  const partCounts = ([0, 1, 2, 3, 0, 0, 0] as const).map((intensity) => {
    sequencer.setIntensity(intensity)
    return new Set(sequencer.nextBar().notes.map(({ part }) => part)).size
  })
  expect(partCounts).toEqual([3, 5, 7, 9, 9, 9, 3])
})

test('a change that is asked for in the middle of a bar is not heard until the bar line', () => {
  const [steady, changed] = [new ChunkMaker(), new ChunkMaker()]
  for (const maker of [steady, changed]) maker.next({ intensity: 0, change: { playlist: [TEST_PIECE] } })
  let chunk = changed.next({ intensity: 3, change: { playlist: [OTHER] } })
  let seconds = CHUNK_SECONDS
  while (chunk.samples[0].join() === steady.next({ intensity: 0 }).samples[0].join() && seconds < 4) {
    chunk = changed.next({ intensity: 3 })
    seconds += CHUNK_SECONDS
  }
  expect([seconds, chunk.pieceId]).toEqual([expect.closeTo(2), 'other'])
})
