import type { Intensity, Part } from './piece'

interface PartMix {
  /** The part plays at this intensity and above. */
  readonly from: Intensity
  readonly gain: number
  /** The part is panned from -1, the left, to 1, the right. */
  readonly pan: number
  /** These shares of the part are sent to the reverb and to the echo. */
  readonly reverb: number
  readonly echo: number
}

/** All instruments are about as loud as each other, so one mix serves every piece. */
export const PARTS: Readonly<Record<Part, PartMix>> = {
  melody: { from: 0, gain: 1, pan: 0.05, reverb: 0.8, echo: 0.22 },
  bass: { from: 0, gain: 0.62, pan: 0, reverb: 0.05, echo: 0 },
  comp: { from: 0, gain: 0.55, pan: -0.25, reverb: 1, echo: 0 },
  arpeggio: { from: 1, gain: 0.35, pan: 0.45, reverb: 0.9, echo: 0.25 },
  pulse: { from: 1, gain: 0.95, pan: 0, reverb: 0.3, echo: 0 },
  counter: { from: 2, gain: 0.38, pan: -0.5, reverb: 1, echo: 0 },
  drums: { from: 2, gain: 1, pan: 0, reverb: 0.35, echo: 0 },
  double: { from: 3, gain: 0.38, pan: 0.3, reverb: 0.9, echo: 0 },
  drive: { from: 3, gain: 1.5, pan: 0, reverb: 0.4, echo: 0 },
}
