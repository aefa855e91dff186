import { expect, test } from 'vitest'
import { COMMON_ACTIONS } from '#engine/input/actions'
import { range } from '#engine/rules/numbers'
import { GAME_IDS, modesForTwoOf, modesOf } from '#shared/games'
import { TWO_GUESTS } from '#shared/stored/players'
import { gameOf } from '.'

test.each(GAME_IDS)('each mode of %s has rules for every version up to its newest, and no later one', async (id) => {
  const { rulesFor } = await import(`./${id}/rules/index.ts`)
  for (const [mode, { rulesVersion = 1 }] of Object.entries(gameOf(id).modes)) {
    const found = range(0, rulesVersion + 1).filter((version) => rulesFor(mode, version))
    expect(found).toEqual(range(1, rulesVersion))
  }
})

test.each(GAME_IDS)('the list, the folder and the words of %s name the same modes', (id) => {
  const { modes, text } = gameOf(id)
  const listed = modesOf(id).toSorted()
  expect(Object.keys(modes).sort()).toEqual(listed)
  for (const messages of Object.values(text)) expect(Object.keys(messages.modes).sort()).toEqual(listed)
})

test.each(GAME_IDS)('each daily of %s sets every option of its mode, and each twist has words', (id) => {
  const { modes, text, twists, firstDaily } = gameOf(id)
  for (const messages of Object.values(text)) expect(Object.keys(messages.twists)).toEqual(Object.keys(twists))
  for (const { mode, options } of [...Object.values(twists), ...range(20_000, 20_060).map(firstDaily)]) {
    const offered = Object.entries(modes[mode].options ?? {})
    for (const [name, { values, implied }] of offered) expect(values).toContain(options[name] ?? implied)
  }
})

test.each(GAME_IDS)('each mode of %s for two has rules, words, and keys that do not clash', async (id) => {
  const { rulesFor } = await import(`./${id}/rules/index.ts`)
  const { modes, text, actions, keyboardHalves = [] } = gameOf(id)
  expect(modesOf(id).filter((mode) => modes[mode].forTwo)).toEqual(modesForTwoOf(id))
  expect(modesOf(id).filter((mode) => rulesFor(mode, 1, TWO_GUESTS))).toEqual(modesForTwoOf(id))
  expect(modesOf(id).filter((mode) => text.en.modes[mode].forTwo)).toEqual(modesForTwoOf(id))
  expect(keyboardHalves).toHaveLength(modesForTwoOf(id).length > 0 ? 2 : 0)

  const common = Object.values(COMMON_ACTIONS).flatMap(({ buttons }) => buttons)
  const keys = [...keyboardHalves.flatMap(Object.values), ...common]
  expect(keys).toEqual([...new Set(keys)])
  expect(keys.filter((key) => /^(Space|Shift|Control)/.test(key))).toEqual([])
  for (const half of keyboardHalves) expect(Object.keys(actions)).toEqual(expect.arrayContaining(Object.keys(half)))
})
