import { GAME_IDS, GAMES } from '../../src/shared/games.ts'

const actions = GAME_IDS.map((game) => {
  const names = Object.entries(GAMES[game].title).map(
    ([tag, title]) => [tag === 'en' ? 'Name' : `Name[${tag.replace('-', '_')}]`, title] as const,
  )
  return [game, { ...Object.fromEntries(names), Exec: `quarterless --game=${game}` }] as const
})

/** This part of electron-builder's configuration makes each game an action of the Linux desktop entry. */
export default {
  linux: { desktop: { entry: { Actions: `${GAME_IDS.join(';')};` }, desktopActions: Object.fromEntries(actions) } },
}
