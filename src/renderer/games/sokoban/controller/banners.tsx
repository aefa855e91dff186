import type { JSX } from 'preact'
import type { ControllerContext } from '#engine/controller'
import { follow } from '#engine/follow'
import type { Playback } from '#engine/input/playback'
import { localised, messages } from '#engine/locale'
import { Banner } from '#widgets/banner'
import type { State } from '../rules'
import { TEXT } from '../text/play'
import { TOOLS_TEXT } from '../text/tools'
import type { SokobanView } from '../view'
import type { DeadlockRecovery } from './hints/deadlock-recovery'
import type { Hints } from './hints/hints'
import { backToEditor } from './more-menu'
import { ReverseBanner } from './reverse/reverse-banner'
import type { ReversePlay } from './reverse/reverse-play'
import './banners.css'

interface Props {
  readonly context: ControllerContext<State>
  readonly playback: Playback
  readonly hints: Hints
  readonly recovery: DeadlockRecovery
  readonly reverse: ReversePlay
  readonly view: SokobanView
}

/** Shows the most urgent of the banners that apply, at the foot of the board. */
export function Banners({ context, playback, hints, recovery, reverse, view }: Props): JSX.Element | null {
  const { host } = context
  const { markers, shown } = view
  const text = localised(TEXT)
  if (context.phase.value !== 'playing') return null
  if (playback.running.value) return <Banner action={{ label: messages().stop, run: () => playback.stop() }} />
  const line = reverse.shownLine
  if (line)
    return <ReverseBanner host={host} reverse={reverse} line={line} isHolding={markers.held.value !== undefined} />
  const advice = hints.advice.value
  const toolsText = localised(TOOLS_TEXT)
  if (advice?.kind === 'hint') {
    follow(shown.orientation)
    const isLow = shown.seenSquare(markers.hint.value?.push.to ?? 0) > shown.board.ground.length / 2
    return (
      <div class={isLow ? 'banner-above hint-above' : undefined}>
        <Banner>{toolsText.purposes[advice.purpose]}</Banner>
      </div>
    )
  }
  if (advice?.kind === 'searching')
    return (
      <Banner action={{ label: messages().stop, run: () => hints.cancel() }}>
        {text.advice.searching}{' '}
        <span aria-hidden="true">{advice.positions > 0 && text.advice.positions(advice.positions)}</span>
      </Banner>
    )
  if (advice?.kind === 'gave-up')
    return <Banner action={{ label: messages().close, run: () => hints.cancel() }}>{text.advice.gaveUp}</Banner>
  if (recovery.status === 'no-way-back')
    return <Banner action={{ label: messages().close, run: () => recovery.dismiss() }}>{text.advice.noWayBack}</Banner>
  if (recovery.status === 'way-back')
    return (
      <Banner action={{ label: text.actions.rescue, button: host.buttonFor('rescue'), run: () => recovery.goBack() }}>
        {text.stuck}
      </Banner>
    )
  if (reverse.isMet.value)
    return (
      <Banner
        action={{ label: toolsText.reverse.join, button: host.buttonFor('reverse'), run: () => reverse.toggle() }}
      >
        {toolsText.reverse.met}
      </Banner>
    )
  const back = backToEditor(context)
  return back ? <Banner action={back} /> : null
}
