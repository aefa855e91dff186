import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatNumber, localised } from '#engine/locale'
import { useLoaded } from '#engine/use-loaded'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { RemoveButton } from '#widgets/remove-button'
import { LIMITS, type Level } from '../../files/collection'
import { bestFirstBy, METRICS, metricsOf, type Measure, type Metrics } from '../../optimiser/metrics'
import { boardId, readBoard } from '../../rules/board'
import { TEXT } from '../../text/play'
import { jobOf, startJob } from '../optimiser-job'
import { removeSolution, solutionsOf, writeSolution, type Solution } from '../solutions'
import { LIBRARY_TEXT } from '../text'
import { JobProgress } from './job-progress'
import { SolutionPlayer } from './solution-player'
import { useFocusFallback } from './use-focus-fallback'

/** The optimiser works on one solution for up to this long. */
const SECONDS = 60

type Measured = Solution & { readonly metrics: Metrics }

/** A solution is still the chosen one after it has been given a name, and so a new id. */
const keyOf = ({ origin, moves }: Solution): string => `${origin} ${moves}`

async function measuredSolutions(host: Host, board: string, level: Level): Promise<Measured[]> {
  return (await solutionsOf(host, board, level))
    .map((solution) => ({ ...solution, metrics: metricsOf(solution.moves) }))
    .sort((a, b) => bestFirstBy('moves')(a.metrics, b.metrics))
}

function Figures({ solution, all }: { solution: Measured; all: readonly Measured[] }): JSX.Element {
  const { metrics: names, solutions: text } = localised(LIBRARY_TEXT)
  return (
    <span class="figures">
      {METRICS.map((metric) => {
        const value = solution.metrics[metric]
        const isBest = all.length > 1 && all.every(({ metrics }) => metrics[metric] >= value)
        const isProved = all.some(({ proved, metrics }) => proved === metric && metrics[metric] === value)
        const note = isProved ? text.proved : text.best
        const isNoted = isProved || isBest
        return (
          <span key={metric} class={isNoted ? 'best' : undefined} title={isNoted ? note : undefined}>
            <b>
              {formatNumber(value)}
              {isNoted && <Icon name={isProved ? 'trophy' : 'star'} />}
            </b>
            <small>{names[metric]}</small>
            {isNoted && <span class="unseen">{note}</span>}
          </span>
        )
      })}
    </span>
  )
}

export interface SolutionsProps {
  readonly host: Host
  readonly level: Level
  /** The optimiser's job is shown under this name, which must make sense on other levels too. */
  readonly name: string
  readonly onRevealed: () => void
}

export function SolutionsDialog({ host, level, name: title, onRevealed }: SolutionsProps): JSX.Element {
  const { solutions: text, origins } = localised(LIBRARY_TEXT)
  const [id, board] = useMemo(() => [boardId(level.rows), readBoard(level.rows)] as const, [level])
  const solutions = useLoaded(() => measuredSolutions(host, id, level), [host.blobs.revision])
  const [chosenKey, choose] = useState<string>()
  const chosen = solutions?.find((each) => keyOf(each) === chosenKey) ?? solutions?.[0]
  const isBusy = jobOf(host).value?.progress.value.isRunning
  const nameOf = ({ name, origin }: Solution): string => name || origins[origin]

  useFocusFallback('.summary[aria-expanded=true]', '.solution-list button:enabled')

  function reveal(): void {
    if (chosen?.origin !== 'yours') onRevealed()
  }
  function copy({ moves }: Solution): void {
    reveal()
    host.copy(moves)
  }

  const optimise = (measure: Measure, from?: string): void =>
    startJob(host, {
      title,
      levels: [level],
      measure,
      seconds: SECONDS,
      solves: true,
      from,
    })
  const optimiseButton = (measure: Measure, moves: string): JSX.Element => (
    <button class="button" disabled={isBusy} onClick={() => optimise(measure, moves)}>
      <Icon name="target" />
      {text.fewer[measure]}
    </button>
  )
  return (
    <>
      <SolutionPlayer board={board} moves={chosen?.moves ?? ''} onShown={reveal} />
      <div class="solution-list">
        <JobProgress host={host} />
        {solutions?.map((solution) => (
          <div key={keyOf(solution)} class="solution" aria-current={solution === chosen}>
            <button class="summary" aria-expanded={solution === chosen} onClick={() => choose(keyOf(solution))}>
              <b>{nameOf(solution)}</b>
              {solution.name && <small>{origins[solution.origin]}</small>}
              <Figures solution={solution} all={solutions} />
            </button>
            {solution === chosen && (
              <div class="actions">
                {optimiseButton('moves', solution.moves)}
                {optimiseButton('pushes', solution.moves)}
                {solution.id && (
                  <input
                    class="text-field"
                    type="text"
                    maxLength={LIMITS.name}
                    autocomplete="off"
                    aria-label={text.name}
                    placeholder={text.name}
                    defaultValue={solution.name ?? ''}
                    onChange={({ currentTarget }) =>
                      writeSolution(host, id, { ...solution, name: currentTarget.value.trim() }, solution.id)
                    }
                  />
                )}
                <IconButton icon="copy" label={text.copy} onClick={() => copy(solution)} />
                {solution.id && (
                  <RemoveButton
                    label={localised(TEXT).library.remove(nameOf(solution))}
                    remove={() => void removeSolution(host, id, solution)}
                  />
                )}
              </div>
            )}
          </div>
        ))}
        {solutions?.length === 0 && (
          <>
            <p class="library-note">{text.none}</p>
            <button class="button" disabled={isBusy} onClick={() => optimise('moves')}>
              <Icon name="hint" />
              {text.solve}
            </button>
          </>
        )}
        <p class="quiet">{text.about}</p>
      </div>
    </>
  )
}
