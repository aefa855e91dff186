import * as v from 'valibot'
import { reviewText } from '#engine/review/text/index'
import { hashText } from '#engine/rules/hash'
import { Run } from '#engine/session/run'
import { Documents } from '#engine/storage/library'
import { DRILL_FORMAT, type Drill } from '#shared/stored/drill'
import { readJournal, writeJournal } from '#shared/stored/run'
import type { App } from '../create-app'
import { DRILL_FILES, drillDocument, isDue, scheduleOf, tryKey, type ScheduledDrill } from './drill-schedule'
import type { PlayableExercise } from './exercise'
import type { PresenterSource } from './habits'

const DOCUMENTS = new Documents('drill', DRILL_FORMAT)

export const drillIdOf = ({ drill, start, moment }: PlayableExercise): string =>
  drill ?? hashText(`${start.header.id} ${start.header.seed} ${moment.type} ${moment.time} ${moment.from.inputs}`)

/** Keeps moments as drills, and notes how each day's try at them went. */
export class Drills {
  readonly #app: App
  readonly #presenters: PresenterSource

  constructor(app: App, presenters: PresenterSource) {
    this.#app = app
    this.#presenters = presenters
  }

  async schedule(): Promise<ScheduledDrill[]> {
    const { profile, daily } = this.#app
    return scheduleOf(await profile.blobs.keys(DRILL_FILES), daily.today.peek())
  }

  async keep(exercise: PlayableExercise): Promise<void> {
    const { daily, notices } = this.#app
    const { game, start, player, moment } = exercise
    const [host, document] = [this.#app.hostOf(game), drillDocument(game, drillIdOf(exercise), daily.today.peek())]
    // The journal holds the snapshot already.
    const { snapshot: _snapshot, ...stored } = moment
    DOCUMENTS.write(host, document, { journal: writeJournal(start), player, moment: stored as Drill['moment'] })
    await DOCUMENTS.written(host, document)
    notices.notify('news', 'drill', () => reviewText().drills.kept)
  }

  remove({ keys }: ScheduledDrill): void {
    for (const key of keys) this.#app.profile.blobs.write(key, undefined)
  }

  /** Only the first try on a day when the drill is due counts. */
  async noteTry(id: string, passed: boolean): Promise<void> {
    const { profile, daily } = this.#app
    const drill = (await this.schedule()).find((each) => each.id === id)
    if (drill && isDue(drill)) profile.blobs.write(tryKey(id, daily.today.peek(), passed), new Uint8Array())
  }

  /** Returns nothing for a drill that is damaged, or that only a newer release can play. */
  async load({ game, id, document }: ScheduledDrill): Promise<PlayableExercise | undefined> {
    const { loader, navigator } = this.#app
    const drill = await DOCUMENTS.read(this.#app.hostOf(game), document)
    const start = drill && readJournal(drill.journal).value
    if (!start) return undefined
    const [presenter, { rulesFor }] = await Promise.all([this.#presenters.presenterOf(game), loader.gameModule(game)])
    const { mode, rules: version, players } = start.header
    const [rules, { moment, player }] = [rulesFor(mode, version, players), drill]
    if (!rules || (moment.type === 'mistake' && !v.is(presenter.judge.detail, moment.detail))) return undefined
    try {
      const run = Run.restore(rules, start)
      const back = (): void => {
        navigator.goHome()
        navigator.openDialog('drills')
      }
      // A snapshot that an update has outdated is replaced, so that the run is played up to the moment only once.
      return {
        game,
        mode,
        players,
        rules,
        presenter,
        start: { ...start, snapshot: run.snapshot() },
        moment,
        player,
        drill: id,
        back,
      }
    } catch {
      return undefined
    }
  }
}
