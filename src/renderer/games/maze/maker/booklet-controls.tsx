import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatNumber, localised } from '#engine/locale'
import type { Numbers } from '#engine/mode'
import { Icon } from '#widgets/icon'
import { Slider } from '#widgets/setting-rows'
import { ALGORITHM_NAMES } from '../generator/algorithms'
import { OUTLINE_NAMES } from '../generator/outlines'
import { booklet, maxBookletMazes } from '../print/booklet'
import type { BookletMaze } from '../print/booklet-maze'
import { TEXT } from '../text/play'
import { IDEAS } from './ideas'
import { startMakerWorker } from './start-worker'

const INITIAL_COUNT = 12

/** Lists the settings with which a printed seed gives the same maze in the app. Darkness changes no wall. */
function settingsOf(options: Numbers): string {
  const { width = 0, height = 0, outline = 0, algorithm = 0, loops = 0 } = options
  const { labels, maker } = localised(TEXT)
  return [
    `${width} × ${height}`,
    maker[OUTLINE_NAMES[outline]!],
    maker[ALGORITHM_NAMES[algorithm]!],
    ...(loops > 0 ? [`${labels.loops} ${loops}%`] : []),
    ...IDEAS.filter((idea) => idea !== 'dark' && options[idea] === 1).map((idea) => labels[idea]),
  ].join(' · ')
}

interface Props {
  readonly host: Host
  readonly options: Numbers
  readonly seed: string
  readonly fail: (error: unknown) => void
}

export function BookletControls({ host, options, seed, fail }: Props): JSX.Element {
  const [wanted, setWanted] = useState(INITIAL_COUNT)
  /** This counts the mazes that are ready, while a booklet is being made. */
  const [ready, setReady] = useState<number>()
  const [worker] = useState(startMakerWorker)
  useEffect(() => () => worker.stop(), [])
  const text = localised(TEXT).booklet
  const cells = { width: options.width!, height: options.height! }
  const max = maxBookletMazes(cells)
  const count = Math.min(wanted, max)

  async function save(): Promise<void> {
    const mazes: BookletMaze[] = []
    while (mazes.length < count) {
      setReady(mazes.length)
      mazes.push(await worker.ask((api) => api.bookletMaze(options, seed, mazes.length + 1)))
    }
    host.saveFile('mazes.html', booklet(mazes, cells, settingsOf(options)))
  }
  function start(): void {
    if (ready === undefined)
      void save()
        .catch(fail)
        .finally(() => setReady(undefined))
  }
  return (
    <div class="maker-booklet">
      <Slider label={text.count} value={count} change={setWanted} min={1} max={max} step={1} format={formatNumber} />
      <button class="button" aria-disabled={ready !== undefined} onClick={start}>
        <Icon name="export" />
        {ready === undefined ? text.save : `${text.maze(formatNumber(ready + 1))}…`}
      </button>
    </div>
  )
}
