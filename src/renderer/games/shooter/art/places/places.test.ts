import { describe, expect, test } from 'vitest'
import { STAGE_IDS, type StageId } from '../../campaign/roster'
import { placeOf, placeThumbnail, SCENERY } from '.'
import { drawLayer, measure, type Area } from './layers'

const WIDE: Area = { left: -950, top: -200, right: 1430, bottom: 900 }
const DISTANCES = Array.from({ length: 60 }, (_, step) => step * 251.3)

const LANDMARKS: Record<StageId, string[]> = {
  coast: ['islet', 'lighthouse', 'harbour', 'wreck', 'sandbar'],
  farmland: ['yard', 'road', 'railway', 'river', 'windmill', 'village', 'airstrip'],
  canyon: ['mesa', 'bridge', 'dam', 'arch', 'mine'],
  city: ['rooftop', 'highway', 'river', 'stadium', 'tower', 'park'],
  storm: ['rig', 'wreck', 'whirlpool', 'rocks'],
  clouds: ['peak', 'observatory', 'balloons', 'range'],
}

describe.each(STAGE_IDS)('%s', (place) => {
  const art = placeOf(place).art

  test('opaque ground covers the widest view', () => {
    const layers = SCENERY[place].ground.filter(({ opaque }) => opaque).map((layer) => measure(layer, `${place}-`, art))
    for (const travelled of DISTANCES) {
      const tiles: Area[] = []
      for (const layer of layers)
        drawLayer(layer, WIDE, travelled, (name, x, y) => {
          const { width, height } = art[name]!
          tiles.push({ left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 })
        })
      // Any gap has its top left corner at the edge of a tile or of the view.
      const xs = [WIDE.left, ...tiles.map(({ right }) => right).filter((x) => x < WIDE.right)]
      const ys = [WIDE.top, ...tiles.map(({ bottom }) => bottom).filter((y) => y < WIDE.bottom)]
      const isCovered = (x: number, y: number) =>
        tiles.some(({ left, top, right, bottom }) => left <= x && x < right && top <= y && y < bottom)
      expect(xs.flatMap((x) => ys.filter((y) => !isCovered(x, y)).map((y) => [x, y]))).toEqual([])
    }
  })

  test('every piece and landmark has a drawing', () => {
    const names = new Set(LANDMARKS[place].map((name) => `${place}-${name}`))
    for (const altitude of ['ground', 'air'] as const)
      for (const travelled of DISTANCES)
        placeOf(place).forEachPiece(altitude, WIDE, travelled, (name) => names.add(name))
    expect([...names].sort()).toEqual(Object.keys(art).sort())
    expect(placeThumbnail(place)).toMatchObject({ width: 320, height: 200 })
  })

  test('the drawings are small enough for a phone', () => {
    const drawings = Object.values(art)
    expect(drawings.filter(({ width, height }) => width > 520 || height > 720)).toEqual([])
    expect(drawings.reduce((area, { width, height }) => area + width * height, 0)).toBeLessThan(2_200_000)
    expect(drawings.some(({ body }) => /NaN|undefined/.test(body))).toBe(false)
  })
})
