// Phaser and the games' heavy parts come only when they are asked for, so Home is up without them.
import { signal, type ReadonlySignal } from '@preact/signals'
import { Images } from '#engine/art/images'
import type { Art } from '#engine/art/svg'
import type { GameModule } from '#engine/game'
import { theme, type Theme } from '#engine/theme'
import type { Stage } from '#engine/stage/stage'
import type { GameId } from '#shared/games'
import { gameOf } from '../../games'
import type * as Replays from '../replays/shelf'

export interface Loaded {
  readonly stage: Stage
  readonly gameModule: GameModule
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

/** Art that is drawn again whenever the look changes. */
async function imagesOf(art: (theme: Theme) => Art): Promise<ReadonlySignal<Images>> {
  let drawnFor = theme.peek()
  const images = signal(await Images.decode(art(drawnFor)))
  theme.subscribe((wanted) => {
    if (wanted === drawnFor) return
    drawnFor = wanted
    void Images.decode(art(wanted)).then((latest) => wanted === drawnFor && (images.value = latest))
  })
  return images
}

/** If WebGL cannot start, or has been lost for good, the games are drawn without it. */
async function loadStage(): Promise<Stage> {
  const { Stage } = await import('#engine/stage/stage')
  const preferred = await once('stage', () => Stage.open('auto').catch(() => undefined))
  return preferred && !preferred.failed.peek() ? preferred : once('canvas stage', () => Stage.open('canvas'))
}

const loadReplays = (): Promise<typeof Replays> => once('replays', () => import('../replays/shelf'))

/** It starts on the rest too, so that all is loading while the run is found. */
export function loadModule(game: GameId): Promise<GameModule> {
  loadStage().catch(() => {})
  void loadReplays()
  return once(game, () => gameOf(game).load())
}

/** All that it takes to show a run that is in this state. */
export async function loadFor(game: GameId, state: unknown): Promise<Loaded> {
  const gameModule = await loadModule(game)
  const set = gameModule.artSet?.(state)
  const [images, stage, replays] = await Promise.all([
    once(`${game} art ${set}`, () => imagesOf((wanted) => gameModule.art(wanted, set))),
    loadStage(),
    loadReplays(),
  ])
  return { gameModule, images, stage, replays }
}
