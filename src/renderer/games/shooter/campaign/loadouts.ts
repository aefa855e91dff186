import { MAX_POWER } from './planes'
import { LOADOUT_IDS } from './roster'
import { isCoop, type Setup } from './setup'
import type { Cargo } from './stage-spec'

/** A loadout changes what a plane starts with. */
interface Loadout {
  readonly lives?: number
  readonly bombs?: number
  readonly power?: number
  /** The plane never gets more of these, and their supplies are worth only points. */
  readonly withheld?: readonly Cargo[]
}

const LOADOUTS: Readonly<Record<(typeof LOADOUT_IDS)[number], Loadout>> = {
  'last-life': { lives: 1, power: MAX_POWER, withheld: ['life'] },
  'no-bombs': { bombs: 0, withheld: ['bomb'] },
  'light-guns': { lives: 3, power: 1, withheld: ['power'] },
  'bomb-run': { lives: 2, bombs: 6, withheld: ['life'] },
  'all-out': { lives: 6, power: MAX_POWER },
}

const USUAL: Loadout = {}

export function loadoutOf(setup: Setup): Loadout {
  if (isCoop(setup) || !setup.loadout) return USUAL
  return LOADOUTS[LOADOUT_IDS[setup.loadout - 1]!]
}

export const isWithheld = (setup: Setup, cargo: Cargo): boolean => loadoutOf(setup).withheld?.includes(cargo) ?? false
