// These functions open a replay, or take over from the middle of one.
import { TAKEOVER } from '#engine/ranking'
import type { Run } from '#engine/session/run'
import type { GameId } from '#shared/games'
import type { Refusal } from '#shared/messages/en'
import type { Result } from '#shared/stored/results'
import type { RunHeader } from '#shared/stored/run'
import { uniqueId } from '#shared/unique-id'
import type { App } from '../create-app'
import { replayKey } from './replay-keys'
import { playersOfReplay } from './replay-players'

/** Returns a function that leads back to the present screen, for a replay or a review that is opened now. */
export function wayBack({ screens, navigator }: App): () => void {
  const from = screens.game.peek()
  const wasInRecords = screens.dialog.peek()?.name === 'records'
  async function reopen(): Promise<void> {
    if (from) await navigator.reopen(from)
    else navigator.goHome()
    if (wasInRecords) navigator.openDialog('records')
  }
  return screens.back.peek() ?? ((): void => void reopen())
}

export function reportBadReplay({ notices }: App, refusal: Refusal): void {
  notices.notify('error', 'file', (messages) =>
    messages.files.cannotOpen(messages.replays.theReplay, refusal(messages)),
  )
}

/** Plays a replay's file. If it cannot be watched, this resolves with the reason. */
export function watchReplay(
  app: App,
  bytes: Uint8Array | undefined,
  result?: Result,
  owner = app.profile,
): Promise<Refusal | undefined> {
  const { navigator, loader, options, deviceSettings, seats } = app
  return navigator.showScreen(async (isWanted) => {
    const replay = await (await loader.replays()).load(bytes, isWanted)
    if (typeof replay === 'function') return { refusal: replay }
    const { game, timeline } = replay
    const loaded = await loader.game(game, timeline.runAt(0).state)
    const back = wayBack(app)
    const ownResult = owner === app.profile ? result : undefined
    const players = playersOfReplay(replay, result)
    return () => {
      const replayPlayer = loaded.replays.createPlayer({
        ...loaded,
        timeline,
        volumes: deviceSettings.values,
        preferences: () => options.ofGame(game),
        playerName: (player) => seats.nameOf(players, player),
        onError: (error) => navigator.fail(game, error),
      })
      return { ...replay, ...loaded, name: 'replay', players, result: ownResult, replayPlayer, back }
    }
  })
}

export async function watchResult(app: App, result: Result, owner = app.profile): Promise<void> {
  const refusal = await watchReplay(app, await owner.blobs.read(replayKey(result)), result, owner)
  if (refusal) reportBadReplay(app, refusal)
}

/** Plays on from the middle of a run, which `rewind` makes under the header that it is given. It sets no record. */
export async function takeOver(
  { navigator, screens }: App,
  game: GameId,
  from: RunHeader,
  rewind: (header: RunHeader) => Run,
): Promise<void> {
  await navigator.showRun(game, () => {
    const run = rewind({ ...from, id: uniqueId(), slot: TAKEOVER, copy: undefined })
    run.noteAssist(TAKEOVER)
    return run
  })
  screens.game.peek()?.liveRun.session.resume(performance.now())
}
