import { targetsForPar, type TargetSetter } from '#engine/daily'

/**
 * Gold is par, the length of the generator's own solution. That has the fewest pushes, but may not have the fewest
 * moves.
 */
export const targetsOf: TargetSetter = ({ values }) => targetsForPar(values.par!)
