import { expect, test } from 'vitest'
import { range } from '#engine/mode'
import { GAME_IDS, modesOf } from '#shared/games'
import { gameOf } from '.'

test.each(GAME_IDS)('each mode of %s has rules for every version up to its newest, and no later one', async (id) => {
  const { rulesFor } = await import(`./${id}/rules/index.ts`)
  for (const [mode, { rulesVersion = 1 }] of Object.entries(gameOf(id).modes)) {
    const found = range(0, rulesVersion + 1).filter((version) => rulesFor(mode, version))
    expect(found).toEqual(range(1, rulesVersion))
  }
})

test.each(GAME_IDS)('the list, the folder and the words of %s name the same modes', (id) => {
  const { modes, text, daily } = gameOf(id)
  const listed = modesOf(id).toSorted()
  expect(Object.keys(modes).sort()).toEqual(listed)
  for (const messages of Object.values(text)) expect(Object.keys(messages.modes).sort()).toEqual(listed)
  for (let day = 20_000; day < 20_060; day++) {
    const { mode, options } = daily(day)
    for (const [name, value] of Object.entries(options)) expect(modes[mode].options?.[name].values).toContain(value)
  }
})
