import { lazy } from '../../../widgets/lazy'

/** The medals' code is first needed at a result, whose count-up gives it time to load. */
export const MedalAwards = lazy(async () => (await import('./medal-awards')).MedalAwards)
