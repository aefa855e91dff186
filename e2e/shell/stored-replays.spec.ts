import { readFileSync } from 'node:fs'
import { keyOf } from '#engine/storage/run-keys'
import { GAME_IDS, modesOf, type GameId } from '#shared/games'
import { readJournal } from '#shared/stored/run'
import { STORED_REPLAYS } from '../support/stored-replays'
import { expect, test } from '../support/test'

test.use({ reduceMotion: true })

/** A later version of a mode's rules has its number in its fixtures' names. */
const fixturesOf = (game: GameId) =>
  modesOf(game).flatMap((mode) =>
    STORED_REPLAYS.filter((file) => new RegExp(`^${game}\\.${mode}(\\.\\d+)?\\.qreplay$`).test(file)).map((file) => ({
      mode,
      name: `fixtures/${file.replace('.qreplay', '')}`,
    })),
  )

for (const [card, game] of GAME_IDS.entries()) {
  test(
    `the stored replays and saves of ${game} give the results that they did`,
    { tag: '@desktop' },
    async ({ open }) => {
      const arcade = await open()
      for (const { mode, name } of fixturesOf(game)) {
        const { outcome, values, saved } = JSON.parse(readFileSync(`${name}.json`, 'utf8'))
        await arcade.drop('a.qreplay', readFileSync(`${name}.qreplay`))
        await expect(arcade.main).toHaveAttribute('data-screen', 'replay')
        await arcade.timeline.press('End')
        await arcade.expectPhase(outcome)
        await arcade.expectHud(values)

        const run = readJournal(readFileSync(`${name}.jsonl`, 'utf8')).value!
        await arcade.importBackup({ runs: new Map([[keyOf(run.header), run]]) })
        await arcade.button('Modes').nth(card).click()
        await arcade.page.locator(`.tile[value=${mode}]`).click()
        await arcade.expectHud(saved)
      }
    },
  )
}
