import type { Host } from '#engine/host'
import type { Levels } from '#engine/levels'
import { localised } from '#engine/locale'
import { thumbnail } from '../art/thumbnail'
import CLASSIC from '../levels/classic.json' with { type: 'json' }
import { JOURNEY } from '../levels/journey'
import { LEVELS_PER_WORLD } from '../levels/level'
import type { MazeSetup } from '../rules/puzzle'
import { TEXT } from '../text/play'
import { tipsFor } from '../view/tips'
import { JourneyMap } from './journey-map'
import { CLASSIC_RULES, JOURNEY_RULES, levelsCarriedOver, MODE, starsOf } from './progress'

/** Returns what the journey and the classic levels have in common. */
function commonTo(
  setups: readonly MazeSetup[],
): Pick<Levels<MazeSetup>, 'count' | 'setup' | 'thumbnail' | 'stars' | 'note'> {
  const setup = (level: number): MazeSetup => {
    const { rows, world, dark } = setups[level - 1]!
    return { rows, world, dark }
  }
  return {
    count: setups.length,
    setup,
    thumbnail: (level, theme) => thumbnail(setup(level), theme),
    stars: (_level, result) => starsOf(result),
    // A level shows only the tip for its latest idea, since the earlier ones have been learned.
    note: (level) => tipsFor({ tiles: setup(level).rows.join(''), dark: setup(level).dark ?? false }).at(-1),
  }
}

const classicLevels = (host: Host): Levels<MazeSetup> => ({
  ...commonTo(CLASSIC),
  packs: localised(TEXT).worlds.slice(0, CLASSIC.length / LEVELS_PER_WORLD),
  id: String,
  heading: () => localised(TEXT).labels.classic,
  tools: [
    {
      label: localised(TEXT).journey.newJourney,
      icon: 'flag',
      run: () => host.pickLevel(MODE, undefined, JOURNEY_RULES),
    },
  ],
})

const journeyLevels = (host: Host): Levels<MazeSetup> => ({
  ...commonTo(JOURNEY),
  first: levelsCarriedOver(host) + 1,
  id: (level) => JOURNEY[level - 1]!.id,
  heading: (level) => localised(JOURNEY[level - 1]!.name),
  picker: (current, choose) => <JourneyMap host={host} current={current} choose={choose} />,
  tools: [
    {
      label: localised(TEXT).journey.classicLevels,
      icon: 'levels',
      run: () => host.pickLevel(MODE, undefined, CLASSIC_RULES),
    },
  ],
})

export const levelsOfJourney = (host: Host, version: number): Levels<MazeSetup> =>
  version === CLASSIC_RULES ? classicLevels(host) : journeyLevels(host)
