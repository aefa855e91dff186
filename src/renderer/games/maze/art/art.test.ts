import { expect, test } from 'vitest'
import { theme } from '#engine/theme'
import { MAZES } from '../first-steps/mazes'
import CLASSIC from '../levels/classic.json'
import { JOURNEY } from '../levels/journey'
import { customMaze } from '../maker/custom-maze'
import { rules } from '../rules'
import { ItemTiles } from '../view/item-tiles'
import { TerrainTiles } from '../view/terrain-tiles'
import { art, artSetOf } from '.'
import { FOG_TILES } from './fog'
import { tileAt } from './terrain'

const LARGE = [{}, { ice: 1 }, { outline: 1 }].map((more) => customMaze({ width: 30, height: 30, ...more }, 'art'))

test('the art that is loaded for a maze has every tile that the maze shows', () => {
  for (const { rows, world, dark } of [...JOURNEY, ...CLASSIC, ...MAZES, ...LARGE, { rows: ['S ', ' F'] }]) {
    const state = rules.start({ rows, world, dark }, '')
    const { board } = state
    const [terrain, items] = [new TerrainTiles(board, false), new ItemTiles(state)]
    const listed = [...terrain.names, ...items.names, ...items.deckNames, ...(dark ? FOG_TILES : [])]
    const shown = Array.from(board.tiles, (_, at) => [tileAt(board, at), items.itemAt(at), items.deckAt(at)]).flat()
    const loaded = art(theme.value, artSetOf(board))
    expect(shown.filter((name) => name && !listed.includes(name))).toEqual([])
    expect(listed.filter((name) => !loaded[name])).toEqual([])
  }
})

test('the first maze loads nothing that only later mazes need', () => {
  expect(artSetOf(rules.start({ rows: JOURNEY[0].rows }, '').board)).toBe('0')
})
