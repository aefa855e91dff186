import { describe, expect, test } from 'vitest'
import { drawMedal } from '#engine/medals/frame'
import { theme } from '#engine/theme'
import { GAME_IDS, modesOf } from '#shared/games'
import { gameOf } from './index'
import { medalSetOf } from './medal-sets'

function expectDistinct(bodies: string[]) {
  expect(new Set(bodies).size).toBe(bodies.length)
  expect(bodies.join('')).not.toMatch(/NaN|undefined/)
}

describe.each(await Promise.all(GAME_IDS.map(async (game) => ({ game, set: await medalSetOf(game) }))))(
  '$game',
  ({ game, set }) => {
    test('every medal has a picture of its own, and names modes that exist', () => {
      expectDistinct(Object.keys(set.medals).map((id) => drawMedal(set.frame, 'gold', set.emblems[id]!).body))
      for (const { modes } of Object.values(set.medals))
        expect(modesOf(game)).toEqual(expect.arrayContaining([...modes]))
    })

    test('the preference has a value for each look, the first is free, and medals unlock at least three', () => {
      expect(gameOf(game).preferences![gameOf(game).lookPreference]!.values).toEqual([...set.looks.keys()])
      expectDistinct(set.looks.map((_, index) => set.drawLook(index, theme.value).body))
      expect(set.looks[0]!.medal).toBeUndefined()
      expect(set.looks.filter(({ medal }) => medal).length).toBeGreaterThanOrEqual(3)
    })
  },
)
