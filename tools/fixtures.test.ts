import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Run } from '#engine/session/run'
import { GAME_IDS, modesOf } from '#shared/games'
import { readJournal } from '#shared/stored/run'
import { replay, rulesOf } from './tool/replay'

test.each(GAME_IDS.flatMap((game) => modesOf(game).map((mode) => [game, mode])))(
  'the stored replay and save of %s %s play as they did',
  async (game, mode) => {
    const name = `fixtures/${game}.${mode}`
    const { outcome, values, saved } = JSON.parse(readFileSync(`${name}.json`, 'utf8'))
    expect(JSON.parse((await replay(`${name}.qreplay`))[0])).toMatchObject({ game, mode, outcome, values })

    const journal = readJournal(readFileSync(`${name}.jsonl`, 'utf8')).value
    for (const snapshot of [journal.snapshot, undefined])
      expect(Run.restore(await rulesOf(journal.header), { ...journal, snapshot }).values).toMatchObject(saved)
  },
)
