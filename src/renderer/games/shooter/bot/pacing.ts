import { isAttacking, attackIdOf } from '../campaign/boss-fight'
import { isInSight } from '../campaign/enemies'
import type { AttackId } from '../campaign/roster'
import type { State } from '../campaign/state'
import { isOnField } from '../rules/movers'

/** Measures a run's pacing from samples of its state. */
export class Pacing {
  /** This is the longest time in the waves with nothing to shoot or dodge, in milliseconds. */
  longestGap = 0
  /** Each attack has the count of bullets on the field at each of its samples. */
  readonly bullets = new Map<AttackId, number[]>()
  #waveSamples = 0
  #busySamples = 0
  #busyAt?: number

  /** Returns the share of wave time in which there was something to shoot or dodge. */
  get busyShare(): number {
    return this.#busySamples / this.#waveSamples
  }

  sample({ acts, boss, bullets, enemies, time }: Readonly<State>): void {
    const onField = bullets.filter((bullet) => isOnField(bullet)).length
    if (boss && isAttacking(boss, time)) {
      const counts = this.bullets.get(attackIdOf(boss)) ?? []
      this.bullets.set(attackIdOf(boss), counts)
      counts.push(onField)
    }
    const isWaves = acts[0]?.type === 'waves'
    const isBusy = onField > 0 || enemies.some((enemy) => isInSight(enemy, time))
    if (isBusy || !isWaves || this.#busyAt === undefined) this.#busyAt = time
    this.longestGap = Math.max(this.longestGap, time - this.#busyAt)
    this.#waveSamples += Number(isWaves)
    this.#busySamples += Number(isWaves && isBusy)
  }
}
