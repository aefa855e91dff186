import { expect, test } from 'vitest'
import { tipsFor } from './tips'

test('a maze is explained by the features that it holds, and a plain one by its goal', () => {
  expect(tipsFor({ tiles: 'WS FW', dark: false })).toEqual(['Lead the fox to the lantern.'])
  expect(tipsFor({ tiles: 'Sb~BF', dark: false })).toEqual([expect.stringMatching(/key/), expect.stringMatching(/ice/)])
  expect(tipsFor({ tiles: 'S>F', dark: true })).toEqual([expect.stringMatching(/torch/), expect.stringMatching(/gate/)])
})
