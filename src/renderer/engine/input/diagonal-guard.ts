/** The two contacts of one diagonal press close within this time of each other. */
const SETTLE_MS = 24

const PERPENDICULAR: Readonly<Record<string, readonly string[]>> = {
  PadUp: ['PadLeft', 'PadRight'],
  PadDown: ['PadLeft', 'PadRight'],
  PadLeft: ['PadUp', 'PadDown'],
  PadRight: ['PadUp', 'PadDown'],
}

/** A guarded direction passes only when it is pressed straight. After a diagonal, it must be let go first. */
export class DiagonalGuard {
  /** For each direction that is down, this holds when its press began, or what has been decided about that press. */
  readonly #presses = new Map<string, number | 'straight' | 'diagonal'>()

  /** `touched` has every direction that the pad leans toward, even one that is too slight to be in `down`. */
  filter(down: readonly string[], touched: ReadonlySet<string>, guarded: readonly string[], now: number): string[] {
    const passed = down.filter((button) => !(button in PERPENDICULAR))
    for (const [direction, perpendicular] of Object.entries(PERPENDICULAR)) {
      const isDown = down.includes(direction)
      let press = this.#presses.get(direction) ?? (isDown ? now : undefined)
      const undecided = typeof press === 'number'
      if (typeof press === 'number') {
        if (!guarded.includes(direction)) press = 'straight'
        else if (perpendicular.some((other) => touched.has(other))) press = 'diagonal'
        else if (!isDown || now - press >= SETTLE_MS) press = 'straight'
      }
      // A tap that is over before it has settled still counts, for one reading.
      if (press === 'straight' && (isDown || undecided)) passed.push(direction)
      if (isDown && press !== undefined) this.#presses.set(direction, press)
      else this.#presses.delete(direction)
    }
    return passed
  }
}
