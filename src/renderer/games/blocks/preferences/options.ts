import { onOrOff, type ModeOption } from '#engine/mode'
import { range } from '#engine/rules/numbers'
import { HANDLING } from '../rules/handling'

export const PREFERENCES: Readonly<Record<string, ModeOption>> = {
  ...Object.fromEntries(
    Object.entries(HANDLING).map(([name, { min, max, initial }]) => [name, { values: range(min, max), initial }]),
  ),
  lateDropGuard: onOrOff(1),
  topOutWarning: onOrOff(1),
  showPace: onOrOff(1),
  showSpeed: onOrOff(1),
  showPresses: onOrOff(0),
  showAttack: onOrOff(0),
  showFaults: onOrOff(0),
  showRetro: onOrOff(1),
  // This indexes `SKIN_NAMES`, which Home does not load.
  skin: { values: range(0, 6), initial: 0 },
}
