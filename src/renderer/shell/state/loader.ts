import { signal, type ReadonlySignal } from '@preact/signals'
import type { GameKit } from '#engine/game'
import { look } from '#engine/look'
import type { Stage } from '#engine/stage/stage'
import { decodeArt, type Images } from '#engine/stage/textures'
import type { GameId } from '#shared/games'

import { gameOf } from '../../games'
import type * as Replays from '../replays/shelf'

export interface Loaded {
  readonly stage: Stage
  readonly kit: GameKit
  readonly replays: typeof Replays
  readonly images: ReadonlySignal<Images>
}

const loading = new Map<string, Promise<unknown>>()

/** Does `load` once, unless it fails. */
function once<T>(name: string, load: () => Promise<T>): Promise<T> {
  const loaded = (loading.get(name) as Promise<T> | undefined) ?? load()
  loading.set(name, loaded)
  loaded.catch(() => loading.delete(name))
  return loaded
}

/** A game's art, drawn again whenever the look changes. */
async function imagesOf(kit: GameKit): Promise<ReadonlySignal<Images>> {
  let drawnFor = look.peek()
  const images = signal(await decodeArt(kit.art(drawnFor)))
  look.subscribe((wanted) => {
    if (wanted === drawnFor) return
    drawnFor = wanted
    void decodeArt(kit.art(wanted)).then((latest) => wanted === drawnFor && (images.value = latest))
  })
  return images
}

/** Phaser and the games' heavy parts come only when they are asked for, so Home is up without them. */
export async function loadGame(game: GameId): Promise<Loaded> {
  const [replays, stage, parts] = await Promise.all([
    once('replays', () => import('../replays/shelf')),
    once('the stage', async () => (await import('#engine/stage/stage')).Stage.open()),
    once(game, async () => {
      const kit = await gameOf(game).load()
      return { kit, images: await imagesOf(kit) }
    }),
  ])
  return { replays, stage, ...parts }
}
