import type { Numbers } from '#engine/mode'
import type { Board } from '../rules/board'
import { GRAVITY_CURVES } from '../rules/gravity'
import type { RuleSet } from '../rules/rule-set'
import { retroStyle, SKIN_NAMES, type CellStyle, type SkinName } from './tiles'

/** Each appearance has its own frame, scenery and sounds. */
type Appearance = 'modern' | 'master' | 'retro'

/** This follows from the rules, so a custom game that plays like one of the old games looks like it too. */
export function appearanceOf({ rotation, gravity }: RuleSet): Appearance {
  if (rotation === 'retro') return 'retro'
  return gravity.curve === 'master' ? 'master' : 'modern'
}

export const skinOf = ({ skin = 0 }: Numbers): SkinName => SKIN_NAMES[skin] ?? 'classic'

/** Colours and scenery change with each section, since Master's level rises with every piece. */
export const sectionOf = ({ ruleSet, level }: Readonly<Board>): number =>
  Math.floor(level / GRAVITY_CURVES[ruleSet.gravity.curve].levelsPerSection)

export const cellStyleOf = (board: Readonly<Board>, skin: SkinName): CellStyle =>
  appearanceOf(board.ruleSet) === 'retro' ? retroStyle(sectionOf(board)) : skin
