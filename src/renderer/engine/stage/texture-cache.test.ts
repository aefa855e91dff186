import { signal } from '@preact/signals'
import type Phaser from 'phaser'
import { beforeEach, expect, test, vi } from 'vitest'
import { Images } from '../art/images'
import { sprite } from '../art/svg'
import { TextureCache } from './texture-cache'
import { SPARE_TEXTURE_BYTES } from './textures'

const SIZE = { width: 480, height: 700 }
/** The texture of a square with this side takes a quarter of the limit. */
const QUARTER = Math.sqrt(SPARE_TEXTURE_BYTES / 4 / 4)

const context = { save() {}, beginPath() {}, rect() {}, clip() {}, drawImage() {}, restore() {} }
vi.stubGlobal('document', { createElement: () => ({ getContext: () => context }) })
vi.stubGlobal(
  'Image',
  class {
    async decode() {}
  },
)

const uploaded = new Set<string>()
const manager = { addImage: (key: string) => void uploaded.add(key), remove: (key: string) => uploaded.delete(key) }
const newCache = () => new TextureCache(manager as unknown as Phaser.Textures.TextureManager)
const artOf = async (side = 10) => signal(await Images.decode({ tile: sprite(side, side) }))

beforeEach(() => uploaded.clear())

test('a game that is opened again has its textures, apart from another game’s of the same name', async () => {
  const [cache, first, second] = [newCache(), await artOf(), await artOf()]
  const textures = cache.texturesOf(first, SIZE)
  const key = textures.sprite('tile', 1)
  cache.trim(second)
  expect(cache.texturesOf(second, { width: 9, height: 9 }).sprite('tile', 1)).not.toBe(key)
  cache.trim(first)
  expect(cache.texturesOf(first, SIZE)).toBe(textures)
  expect(uploaded).toContain(key)
})

test('a new size or new art frees the old textures', async () => {
  const [cache, art] = [newCache(), await artOf()]
  cache.texturesOf(art, SIZE).sprite('tile', 1)
  const resized = cache.texturesOf(art, { ...SIZE, width: 481 })
  expect(uploaded.size).toBe(0)
  resized.sprite('tile', 1)
  art.value = (await artOf(20)).value
  expect(cache.texturesOf(art, { ...SIZE, width: 481 }).images.sizeOf('tile').width).toBe(20)
  expect(uploaded.size).toBe(0)
})

test('over the limit, the art that was shown longest ago is freed, and never what is on show', async () => {
  const cache = newCache()
  const sets = await Promise.all(Array.from({ length: 7 }, () => artOf(QUARTER)))
  const keys = sets.map((art) => cache.texturesOf(art, SIZE).sprite('tile', 1))
  cache.trim(sets[0])
  expect([...uploaded]).toEqual([keys[0], ...keys.slice(3)])
})

test('a part can be drawn once it has loaded, and only the stage that drops it loses it', async () => {
  const art = await artOf()
  const [left, right] = [newCache(), newCache()].map((cache) => cache.texturesOf(art, SIZE).images)
  const draw = vi.fn(() => ({ sea: sprite(5, 5) }))
  const loading = left.loadPart('coast', draw)
  expect(left.loadPart('coast', draw)).toBe(loading)
  await Promise.all([loading, right.loadPart('coast', draw), left.loadPart('city', () => ({ road: sprite(5, 5) }))])
  expect(left.loadPart('coast', draw)).toBeUndefined()
  expect(draw).toHaveBeenCalledTimes(2)

  expect(left.dropPartsExcept('city')).toEqual(['sea'])
  expect([left.names, right.names]).toEqual([
    ['tile', 'road'],
    ['tile', 'sea'],
  ])
  expect(left.loadPart('coast', draw)).toBeInstanceOf(Promise)
})
