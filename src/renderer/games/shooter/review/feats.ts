import type { RunHighlight } from '#engine/review/judge'
import type { GameEvent, State } from '../rules'
import { TICK_MS } from '../rules/tuning'
import { adapterOf } from './adapters'
import { figureOf } from './adapters/adapter'
import type { Detail, Feat, Figure, Sketch } from './detail'
import type { HitLog } from './hit-log'
import { excerptOf, pointAt, trackOf, type FlightRecording } from './search/excerpt'

/** A burst is the points that were scored in this long, with no hit. Every feat is shown for as long. */
const BURST_MS = 5000
/** A smaller burst than one plane's worth is no feat. */
const LEAST_BURST = 100
/** A feat's picture has an explosion for each kill of the last moments, and its frames last this long. */
const EXPLOSION = { frames: 6, frameMs: 130, scales: { small: 0.8, medium: 1.1, large: 1.7 } }
const AFTER_MS = 800

interface Noted {
  readonly feat: Feat
  readonly time: number
  readonly amount: number
}

/** Sketches the sky at a feat. An attack's bullets vanish as it is beaten, so that is sketched just before. */
function sketchOf(recording: FlightRecording, { feat, time }: Noted): Sketch {
  const { frames, frameMs, scales } = EXPLOSION
  const pictured = Math.max(0, feat === 'attack-beaten' || feat === 'quick-bomb' ? time - TICK_MS : time)
  const excerpt = excerptOf(recording, Math.max(0, pictured - (frames - 1) * frameMs), pictured)
  const explosions: Figure[] = []
  excerpt.onEvent = (event) => {
    if (event.type !== 'enemy-destroyed') return
    const frame = 1 + Math.floor((pictured - excerpt.state.time) / frameMs)
    explosions.push({ ...figureOf(`explosion-${frame}`, event.at), scale: scales[event.kind] })
  }
  const better = trackOf(excerpt, pictured, recording.player).slice(-1)
  const { state } = excerpt
  const adapter = adapterOf(excerpt.state)
  return {
    figures: [...adapter.shots(state), ...explosions, ...adapter.figures(state, recording.player)],
    played: [],
    better,
  }
}

/** This watches one player through a run, and keeps their best feat of each kind. */
export class FeatWatch {
  readonly #player: number
  readonly #hitLog: HitLog
  readonly #best = new Map<Feat, Noted>()
  /** These are the scores of the last few seconds, since the latest hit. */
  #scores: { readonly time: number; readonly score: number }[] = []
  #attacksBeaten = 0

  constructor(player: number, hitLog: HitLog) {
    this.#player = player
    this.#hitLog = hitLog
  }

  react(event: GameEvent, time: number): void {
    if (event.type === 'attack-ended' && event.result === 'beaten')
      this.#note('attack-beaten', time, ++this.#attacksBeaten)
  }

  observe(state: Readonly<State>): void {
    const adapter = adapterOf(state)
    const { time } = state
    const { score, chain } = adapter.plane(state, this.#player)
    const since = Math.max(time - BURST_MS, this.#hitLog.hits.at(-1)?.time ?? 0)
    this.#scores.push({ time, score })
    while (this.#scores[0]!.time < since) this.#scores.shift()
    const burst = score - this.#scores[0]!.score
    if (burst >= LEAST_BURST) this.#note('best-burst', time, burst)
    if (adapter.multiplier(chain) > 1) this.#note('long-chain', time, chain)
  }

  /** Returns the rarest feat of the run, if it had any. */
  highlight(recording: FlightRecording): RunHighlight<Detail> | undefined {
    const [undone] = this.#hitLog.undone
    const quickBomb: Noted | undefined = undone && { feat: 'quick-bomb', time: undone.time, amount: 1 }
    const best = this.#best
    const noted = best.get('attack-beaten') ?? best.get('long-chain') ?? quickBomb ?? best.get('best-burst')
    if (!noted) return undefined
    const { feat, time, amount } = noted
    const lastHit = this.#hitLog.hits.findLast((hit) => hit.time < time)
    const from = pointAt(recording, Math.max(lastHit?.time ?? 0, time - BURST_MS))
    const sketch = sketchOf(recording, noted)
    const nextHit = this.#hitLog.hits.find((hit) => hit.time > time)
    const until = Math.min(time + AFTER_MS, (nextHit?.time ?? Infinity) - 1)
    return { kind: feat, time, from, until, detail: { type: 'feat', feat, amount, sketch } }
  }

  #note(feat: Feat, time: number, amount: number): void {
    if (amount > (this.#best.get(feat)?.amount ?? 0)) this.#best.set(feat, { feat, time, amount })
  }
}
