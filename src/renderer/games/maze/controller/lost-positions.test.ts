import { expect, test } from 'vitest'
import { Run } from '#engine/session/run'
import { JOURNEY } from '../levels/journey'
import { rules } from '../rules'
import { layoutOf } from '../rules/maze'
import { distancesToFinish, explore } from '../rules/search'
import { press } from '../testing/reviews'
import { soloController } from '.'
import { lostPositions } from './lost-positions'

/** Returns a run of a maze that the player gave, and a way to read its banner. */
function given(rows, before = '') {
  const header = { id: 'lost', game: 'maze', mode: 'custom', rules: 1, seed: '', setup: { rows }, given: true }
  const run = press(new Run(rules, header), before)
  const controller = soloController({
    run,
    host: { preferences: () => ({}), buttonFor: () => 'Z' },
    input: (_now, action, args) => run.input(run.time, action, args),
  })
  run.onEvent = (event) => controller.react(event)
  return { run, banner: () => controller.overlay()?.props.children.props }
}

test.each([
  ['a one-way gate', ['  <S F'], 'l'],
  ['a slide', ['~WW', '~SF', '~WW'], 'lu'],
  ['a switch', ['F S t!'], 'rrr'],
  ['the hunter', ['F   S     H'], 'r'],
])('a position that is lost to %s is told at that move, and not before', (_name, rows, script) => {
  const { run, banner } = given(rows)
  press(run, script.slice(0, -1))
  expect(banner()).toBeUndefined()
  press(run, script.at(-1))
  expect(banner().children).toMatch(/cannot be reached/)
  press(run, 'z')
  expect(banner()).toBeUndefined()
})

test('a catch is told, and the banner’s Undo goes back to the last position that can be won', () => {
  const { run, banner } = given(['F   S     H'])
  press(run, 'r 3l')
  expect(banner().children).toMatch(/hunter has caught you/)
  banner().action.run()
  expect([run.values.moves, banner()]).toEqual([0, undefined])
})

test('a run that is continued in a lost position says so', () => {
  expect(given(['  <S F'], 'll').banner().children).toMatch(/cannot be reached/)
})

test('every position of every level is judged as a search of the whole maze judges it, in either order', () => {
  for (const { id, rows } of JOURNEY) {
    const maze = layoutOf(rows)
    const { nodes } = explore(maze)
    const distanceOf = distancesToFinish(maze, nodes)
    for (const order of [nodes, nodes.toReversed()]) {
      const isLost = lostPositions(maze, { given: true })
      const misjudged = order.filter((node) => isLost(node) !== (distanceOf(node) === Infinity))
      expect(misjudged, id).toEqual([])
    }
  }
})
