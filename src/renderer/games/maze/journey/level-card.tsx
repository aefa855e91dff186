import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { formatNumber, localised, messages } from '#engine/locale'
import { Picture } from '#widgets/picture'
import { Stars } from '#widgets/stars'
import { thumbnail } from '../art/thumbnail'
import { JOURNEY } from '../levels/journey'
import { gemWays } from '../rules/gem-pars'
import { layoutOf } from '../rules/maze'
import { solution } from '../rules/search'
import { TEXT } from '../text/play'
import { GemMark } from './gem-mark'
import type { LevelProgress } from './progress'

interface Props {
  readonly number: number
  readonly progress: LevelProgress | undefined
  readonly isCarriedOver: boolean
}

/** Describes the level on the map that has the focus or the pointer. A different level needs a different `key`. */
export function LevelCard({ number, progress, isCarriedOver }: Props): JSX.Element {
  const level = JOURNEY[number - 1]!
  const [par, gemPar] = useMemo(() => {
    const layout = layoutOf(level.rows)
    return [solution(layout).length - 1, gemWays(layout)?.at(-1)?.length] as const
  }, [])
  const text = localised(TEXT).journey
  const gems = progress?.gems ?? 0
  return (
    <div class="level-card">
      <Picture class="thumbnail" draw={(theme) => thumbnail(level, theme)} />
      <div>
        <span class="quiet number">{messages().level(formatNumber(number))}</span>
        <h3>{localised(level.name)}</h3>
        <Stars count={progress?.stars ?? 0} />
        <p class="quiet">
          {[text.par(formatNumber(par)), progress && text.best(formatNumber(progress.moves))]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {gemPar !== undefined && (
          <p class="quiet gem-line">
            <GemMark award={gems} />
            {text.gemPar(formatNumber(gemPar))}
          </p>
        )}
        {progress && <p class="insight">{localised(level.insight)}</p>}
        {!progress && isCarriedOver && <p class="quiet insight">{text.passed}</p>}
      </div>
    </div>
  )
}
