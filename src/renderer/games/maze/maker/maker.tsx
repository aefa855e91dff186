import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Host } from '#engine/host'
import { formatList, formatNumber, localised, messages } from '#engine/locale'
import type { Numbers } from '#engine/mode'
import { reasonOf } from '#shared/errors'
import { uniqueId } from '#shared/unique-id'
import { Icon } from '#widgets/icon'
import { Choice, Slider, Switch, TextField } from '#widgets/setting-rows'
import { ALGORITHM_NAMES } from '../generator/algorithms'
import { MIN_OUTLINE_CELLS, OUTLINE_NAMES } from '../generator/outlines'
import { MAX_CELLS, MAX_LOOPS, MIN_CELLS } from '../rules/limits'
import { TEXT } from '../text/play'
import { BookletControls } from './booklet-controls'
import { IDEAS, missingIdeas } from './ideas'
import { DEFAULT_OPTIONS } from './options'
import { Carving, Preview, usePreview, type Previewed } from './preview'
import './maker.css'

const MAX_ANIMATED_CELLS = 2500

/** Says what was chosen and has found no room in the maze. */
function noteOn({ options, setup }: Previewed): string {
  const { labels, maker } = localised(TEXT)
  const lacksOutline = options.outline! > 0 && Math.min(options.width!, options.height!) < MIN_OUTLINE_CELLS
  const names = [
    ...(lacksOutline ? [labels.outline] : []),
    ...missingIdeas(options, setup.rows.join('')).map((idea) => labels[idea]),
  ]
  return names.length > 0 ? maker.noRoom(formatList(names)) : ''
}

function Maker({ host, initial }: { host: Host; initial: Numbers }): JSX.Element {
  const [options, setOptions] = useState(initial)
  const [typed, setSeed] = useState(() => uniqueId().slice(0, 6))
  const [isWatching, setWatching] = useState(false)
  const { labels, maker } = localised(TEXT)
  const seed = typed || '0'
  const fail = (error: unknown): void => host.notify('error', () => localised(TEXT).maker.failed(reasonOf(error)))
  const maze = usePreview({ options, seed }, fail)
  // The button may be pressed while the preview is still of the settings before.
  const isUpToDate = maze?.options === options && maze.seed === seed
  useLayoutEffect(() => setWatching(false), [options, seed])
  const row = (name: keyof typeof labels): { label: string; value: number; change: (value: number) => void } => ({
    label: labels[name],
    value: options[name] ?? 0,
    change: (value) => setOptions({ ...options, [name]: value }),
  })
  return (
    <div class="maker">
      <div>
        {(['width', 'height'] as const).map((name) => (
          <Slider key={name} {...row(name)} min={MIN_CELLS} max={MAX_CELLS} step={1} format={formatNumber} />
        ))}
        <Slider {...row('loops')} max={MAX_LOOPS} />
        <Choice {...row('outline')} choices={OUTLINE_NAMES.map((name, index) => [index, maker[name]])} />
        <Choice {...row('algorithm')} choices={ALGORITHM_NAMES.map((name, index) => [index, maker[name]])} />
        <div class="maker-ideas">
          {IDEAS.map((name) => (
            <Switch
              key={name}
              label={labels[name]}
              value={options[name] === 1}
              change={(on) => row(name).change(Number(on))}
            />
          ))}
        </div>
        <BookletControls host={host} options={options} seed={seed} fail={fail} />
      </div>
      <div>
        <div class="maker-preview">
          {maze &&
            (isWatching && isUpToDate ? (
              <Carving maze={maze} end={() => setWatching(false)} />
            ) : (
              <Preview key={JSON.stringify([maze.options, maze.seed])} maze={maze} />
            ))}
          <p role="status">{maze && noteOn(maze)}</p>
        </div>
        <TextField label={maker.seed} value={typed} change={setSeed} />
        <button
          class="button"
          disabled={options.width! * options.height! > MAX_ANIMATED_CELLS}
          onClick={() => setWatching(true)}
        >
          {maker.watch}
        </button>
        <button class="button primary" onClick={() => void host.openRun({ mode: 'custom', options, seed })}>
          <Icon name="play" />
          {messages().home.play}
        </button>
      </div>
    </div>
  )
}

export function openMaker(host: Host, options: Numbers | undefined): void {
  host.openDialog({
    class: 'wide maker-dialog',
    title: () => localised(TEXT).actions.make,
    body: () => <Maker host={host} initial={{ ...DEFAULT_OPTIONS, ...options }} />,
  })
}
