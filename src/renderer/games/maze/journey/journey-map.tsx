import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatList, formatNumber, localised, messages } from '#engine/locale'
import type { Point } from '#engine/rules/grid'
import { Icon } from '#widgets/icon'
import { Picture } from '#widgets/picture'
import { Stars } from '#widgets/stars'
import { litFox } from '../art/fox-looks'
import { MAP_STOPS, worldMap } from '../art/map/world-map'
import { JOURNEY } from '../levels/journey'
import { LEVELS_PER_WORLD } from '../levels/level'
import { WORLDS } from '../rules/puzzle'
import { TEXT } from '../text/play'
import { GemMark } from './gem-mark'
import { LevelCard } from './level-card'
import { levelsCarriedOver, progressByLevel } from './progress'
import './journey.css'

const MAP = { width: 800, height: 450 }

const worldOf = (level: number): number => Math.floor((level - 1) / LEVELS_PER_WORLD)

/** Returns a smooth curve for each stretch of the way: in from the left edge, from stop to stop, and out on the right. */
function stretchesOf(stops: readonly Point[]): string[] {
  const points = [{ x: 0, y: stops[0]!.y }, ...stops, { x: MAP.width, y: stops.at(-1)!.y }]
  return points.slice(1).map((to, index) => {
    const from = points[index]!
    const [before = from, after = to] = [points[index - 1], points[index + 2]]
    const leaving = `${from.x + (to.x - before.x) / 6} ${from.y + (to.y - before.y) / 6}`
    const arriving = `${to.x - (after.x - from.x) / 6} ${to.y - (after.y - from.y) / 6}`
    return `M${from.x} ${from.y}C${leaving} ${arriving} ${to.x} ${to.y}`
  })
}

interface Props {
  readonly host: Host
  readonly current: number
  readonly choose: (level: number) => void
}

/** Shows one world at a time, with its levels along a way that is solid as far as it has been travelled. */
export function JourneyMap({ host, current, choose }: Props): JSX.Element {
  const [byId, carriedOver] = useMemo(() => [progressByLevel(host), levelsCarriedOver(host)] as const, [])
  const [shown, setShown] = useState(current)
  const { worlds, journey: text } = localised(TEXT)
  const world = worldOf(shown)
  const first = world * LEVELS_PER_WORLD + 1
  const stops = MAP_STOPS[world]!
  const progressOf = (level: number): ReturnType<typeof byId.get> => byId.get(JOURNEY[level - 1]?.id)
  const isPassed = (level: number): boolean => level <= carriedOver || progressOf(level) !== undefined
  const stars = stops.reduce((sum, _, index) => sum + (progressOf(first + index)?.stars ?? 0), 0)

  function turn(way: 1 | -1): void {
    const next = (world + way + WORLDS) % WORLDS
    setShown(next === worldOf(current) ? current : next * LEVELS_PER_WORLD + 1)
  }
  function stopOf({ x, y }: Point, index: number): JSX.Element {
    const level = first + index
    const progress = progressOf(level)
    const about = [
      messages().level(formatNumber(level)),
      localised(JOURNEY[level - 1]!.name),
      ...(progress ? [messages().levels.stars(progress.stars)] : []),
      ...(progress?.gems ? [text.gems[progress.gems - 1]!] : []),
    ]
    return (
      <button
        key={index}
        class={isPassed(level) ? 'stop passed' : 'stop'}
        style={{ left: `${(100 * x) / MAP.width}%`, top: `${(100 * y) / MAP.height}%` }}
        aria-label={formatList(about)}
        aria-current={level === current}
        autofocus={level === current}
        onFocus={() => setShown(level)}
        onPointerEnter={() => setShown(level)}
        onClick={() => choose(level)}
      >
        <b>{formatNumber(level)}</b>
        {level === current && <Picture class="traveller" draw={(theme) => litFox(theme, host.preferences().look)} />}
        {progress && <Stars count={progress.stars} />}
        {progress && progress.gems > 0 && <GemMark award={progress.gems} />}
      </button>
    )
  }
  const turnButton = (way: 1 | -1, label: string): JSX.Element => (
    <button class="button icon" aria-label={label} title={label} onClick={() => turn(way)}>
      <Icon name={way === 1 ? 'right' : 'left'} />
    </button>
  )

  return (
    <div class="journey">
      <div class="world-title">
        {turnButton(-1, text.previousWorld)}
        <div aria-live="polite">
          <h3>
            {formatNumber(world + 1)} · {worlds[world]}
          </h3>
          <span>
            <Icon name="star" />
            {formatNumber(stars)} / {formatNumber(3 * LEVELS_PER_WORLD)}
          </span>
        </div>
        {turnButton(1, text.nextWorld)}
      </div>
      <div class="world art-colours" data-in-order>
        <Picture key={world} class="landscape" draw={(theme) => worldMap(world, theme)} />
        <svg class="way" viewBox={`0 0 ${MAP.width} ${MAP.height}`} aria-hidden="true">
          {stretchesOf(stops).map((stretch, index) => (
            <g key={index} class={isPassed(first + index - 1) ? 'travelled' : undefined}>
              <path d={stretch} />
              <path d={stretch} />
            </g>
          ))}
        </svg>
        {stops.map(stopOf)}
      </div>
      <LevelCard key={shown} number={shown} progress={progressOf(shown)} isCarriedOver={shown <= carriedOver} />
    </div>
  )
}
