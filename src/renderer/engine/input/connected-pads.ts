/** A rumble lasts from the first of these times at its weakest to the second at its strongest. */
const RUMBLE_MS = { min: 40, max: 300 }
/** The weak motor is hard to feel, so it is driven harder by this much. */
const WEAK_MOTOR_BOOST = 0.3

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []))
  } catch {
    // A page on plain HTTP, or in a frame, may be refused access to pads.
    return []
  }
}

/** Shakes some pads, with a `strength` from 0 to 1. */
export function rumblePads(pads: readonly Gamepad[], strength: number): void {
  const effect = {
    duration: RUMBLE_MS.min + (RUMBLE_MS.max - RUMBLE_MS.min) * strength,
    strongMagnitude: strength,
    weakMagnitude: Math.min(1, strength + WEAK_MOTOR_BOOST),
  }
  for (const pad of pads) pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {})
}
