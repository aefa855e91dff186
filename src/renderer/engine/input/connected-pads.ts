export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []))
  } catch {
    // A page on plain HTTP, or in a frame, may be refused access to pads.
    return []
  }
}

/** Shakes every connected pad, with a `strength` from 0 to 1. */
export function rumblePads(strength: number): void {
  const effect = {
    duration: 40 + 260 * strength,
    strongMagnitude: strength,
    weakMagnitude: Math.min(1, strength + 0.3),
  }
  for (const pad of connectedPads()) pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {})
}
