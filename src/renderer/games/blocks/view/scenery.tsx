import type { JSX } from 'preact'
import { scheme, theme } from '#engine/theme'
import type { ViewContext } from '#engine/view'
import { Picture } from '#widgets/picture'
import { cavern } from '../art/scenery/cavern'
import { contestHarbour, harbour } from '../art/scenery/harbour'
import { lake } from '../art/scenery/lake'
import { orbit } from '../art/scenery/orbit'
import { pixelLand } from '../art/scenery/pixel-land'
import { isMatch, type AnyState } from '../rules'
import { appearanceOf, sectionOf } from './appearance'
import { useRunKey } from './overlay/use-run-key'

const PLACES = { harbour, contestHarbour, lake, cavern, orbit, pixelLand }

/** A place is drawn differently at each stage of a run. */
type Backdrop = readonly [place: keyof typeof PLACES, stage: number]

function backdropOf(state: AnyState): Backdrop {
  if (isMatch(state) || state.opponent) return ['contestHarbour', 0]
  const { ruleSet, level, mode } = state
  const appearance = appearanceOf(ruleSet)
  if (appearance === 'retro') return ['pixelLand', sectionOf(state)]
  if (appearance === 'master') return ['orbit', sectionOf(state)]
  if (ruleSet.garbage.digRows > 0) return ['cavern', 0]
  if (mode.hasUndo || level === 0) return ['lake', 0]
  return ['harbour', ruleSet.gravity.levelRises ? level - 1 : 2]
}

/** Shows the place where a run is played, by day in the light theme. High contrast has a plain background instead. */
export function Scenery({ context }: { context: Pick<ViewContext<AnyState>, 'run' | 'values'> }): JSX.Element | null {
  const name = useRunKey(context, () => backdropOf(context.run.state).join())
  const [place, stage] = backdropOf(context.run.state)
  if (theme.value.highContrast) return null
  const isDay = scheme.value === 'light'
  return <Picture key={`${name} ${isDay}`} class="blocks-scenery" draw={() => PLACES[place](stage, isDay)} />
}
