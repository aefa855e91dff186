import { isMatch, type AnyState } from '../rules'
import { FIELD, NARROW_WIDTH, VERSUS_WIDTH } from './layout'
import { matchAspect } from './match/layout'

/** Returns the playfield's width over its height, in a wide window or in a `tall` one. */
export function aspectOf(state: AnyState, tall: boolean): number {
  if (isMatch(state)) return matchAspect(tall)
  const [wide, narrow] = state.opponent ? [VERSUS_WIDTH, FIELD.width] : [FIELD.width, NARROW_WIDTH]
  return (tall ? narrow : wide) / FIELD.height
}
