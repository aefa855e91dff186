import { computed, signal, type ReadonlySignal } from '@preact/signals'
import { Images } from '#engine/art/images'
import type { Art } from '#engine/art/svg'
import type { GameModule } from '#engine/game'
import { loadCatalogues } from '#engine/locale'
import type { Stage } from '#engine/stage/stage'
import { theme, type Theme } from '#engine/theme'
import type { GameId } from '#shared/games'
import { gameOf } from '../../games'
import type { App } from './create-app'
import type { Backups } from './files/backups'
import type { Replays } from './replays/replays'
import type { Reviews } from './review/reviews'
import type { createGameScreen } from './runs/game-screen'

/** A run needs all of this before it can be shown. */
export interface LoadedGame {
  readonly gameModule: GameModule
  readonly stage: Stage
  readonly images: ReadonlySignal<Images>
  readonly replays: Replays
  /** This comes with the code of live play, which Home does without. */
  readonly createScreen: typeof createGameScreen
}

/** Fetches Phaser and the games' heavy parts only when they are asked for, so that Home is up without them. */
export class Loader {
  /** The page sets these to fetch the code of its screens, which the app itself never imports. */
  loadScreen = async (): Promise<void> => {}
  loadReviewScreens = async (): Promise<void> => {}
  readonly #app: App
  readonly #loading = new Map<string, Promise<unknown>>()

  constructor(app: App) {
    this.#app = app
  }

  gameModule(game: GameId): Promise<GameModule> {
    return this.#once(game, async () => {
      const gameModule = await gameOf(game).load()
      await loadCatalogues()
      return gameModule
    })
  }

  replays(): Promise<Replays> {
    return this.#once('replays', async () => new (await import('./replays/replays')).Replays(this.#app))
  }

  backups(): Promise<Backups> {
    return this.#once('backups', async () => new (await import('./files/backups')).Backups(this.#app))
  }

  reviews(): Promise<Reviews> {
    return this.#once('reviews', async () => {
      const [{ Reviews }] = await Promise.all([import('./review/reviews'), this.loadReviewScreens()])
      await loadCatalogues()
      return new Reviews(this.#app)
    })
  }

  /** A comparison draws its second playfield on this. */
  secondStage(): Promise<Stage> {
    return this.#stage('second stage')
  }

  /** Starts on what every run needs, so that it loads while the run is being found. */
  prefetch(): void {
    // Whoever waits for these reports their failure.
    void Promise.allSettled([this.#stage(), this.replays(), this.#screen()])
  }

  /** Loads all that it takes to show a run that is in this state. */
  async game(game: GameId, state: unknown): Promise<LoadedGame> {
    const shared = await this.gameModule(game)
    const set = shared.artSet?.(state)
    const gameModule = await this.#once(`${game} parts ${set}`, async () => {
      const parts = await shared.loadParts?.(state)
      if (!parts) return shared
      await loadCatalogues()
      return { ...shared, ...parts }
    })
    const [images, stage, replays, createScreen] = await Promise.all([
      this.#once(`${game} art ${set}`, () =>
        imagesOf(
          (wanted, look) => gameModule.art(wanted, set, look),
          computed(() => this.#app.options.ofGame(game)[gameOf(game).lookPreference]),
        ),
      ),
      this.#stage(),
      this.replays(),
      this.#screen(),
    ])
    return { gameModule, images, stage, replays, createScreen }
  }

  #screen(): Promise<typeof createGameScreen> {
    return this.#once('screen', async () => {
      const [code] = await Promise.all([import('./runs/game-screen'), this.loadScreen()])
      return code.createGameScreen
    })
  }

  /** If WebGL cannot start, or has been lost for good, the games are drawn without it. */
  async #stage(name = 'stage'): Promise<Stage> {
    const { Stage } = await this.#once('stage code', () => import('#engine/stage/stage'))
    const preferred = await this.#once(name, () => Stage.open('auto').catch(() => undefined))
    return preferred && !preferred.failed.peek() ? preferred : this.#once(`canvas ${name}`, () => Stage.open('canvas'))
  }

  /**
   * Calls `load` only once for each name, unless it fails. What is loaded then comes with no pause for a key to fall
   * into.
   */
  #once<T>(name: string, load: () => Promise<T>): Promise<T> {
    const loaded = (this.#loading.get(name) as Promise<T> | undefined) ?? load()
    this.#loading.set(name, loaded)
    loaded.catch(() => this.#loading.delete(name))
    return loaded
  }
}

/** Decodes some art, and decodes it again whenever the theme or the player's look changes. */
async function imagesOf(
  art: (theme: Theme, look?: number) => Art,
  look: ReadonlySignal<number | undefined>,
): Promise<ReadonlySignal<Images>> {
  const style = computed(() => [theme.value, look.value] as const)
  let drawnFor = style.peek()
  const images = signal(await Images.decode(art(...drawnFor)))
  style.subscribe((wanted) => {
    if (wanted === drawnFor) return
    drawnFor = wanted
    void Images.decode(art(...wanted)).then((latest) => wanted === drawnFor && (images.value = latest))
  })
  return images
}
