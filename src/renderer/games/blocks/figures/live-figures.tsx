import { computed, type ReadonlySignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { follow } from '#engine/follow'
import type { ViewContext } from '#engine/view'
import type { State } from '../rules/state'
import { FiguresPlace } from '../view/overlay/parts'
import { figureReader, type Figure } from './figures'
import './figures.css'

/** Between locks, the figures are worked out this often. */
const UPDATE_MS = 250

/** A row is rendered once, and its signals write any change straight into the page. */
function Row({ figures, name }: { figures: ReadonlySignal<Figure[]>; name: string }): JSX.Element {
  const [label, text, tone] = useMemo(
    () =>
      (['label', 'text', 'tone'] as const).map((part) =>
        computed(() => figures.value.find((figure) => figure.name === name)?.[part]),
      ),
    [figures],
  )
  return (
    <p data-figure={name}>
      <span>{label}</span>
      <b class={tone}>{text}</b>
    </p>
  )
}

export function LiveFigures({ context }: { context: ViewContext<State> }): JSX.Element | null {
  const { figures, names } = useMemo(() => {
    const read = figureReader(context)
    const preferences = computed(() => context.preferences())
    const moment = computed(() => {
      const { time = 0, pieces, level } = context.values.value
      return `${Math.floor(time / UPDATE_MS)} ${pieces} ${level}`
    })
    const listed = computed(() => (follow(moment), read(context.values.peek(), preferences.value)))
    return { figures: listed, names: computed(() => listed.value.map(({ name }) => name).join()) }
  }, [context])
  if (!names.value) return null
  return (
    <FiguresPlace>
      {names.value.split(',').map((name) => (
        <Row key={name} figures={figures} name={name} />
      ))}
    </FiguresPlace>
  )
}
