import type { JSX } from 'preact'
import { localised, words } from '#engine/locale'
import type { Playback } from '#engine/playback'
import type { Seat } from '#engine/view'
import { Banner } from '#widgets/banner'
import type { State } from '../rules'
import { TEXT } from '../text'
import type { Advisor } from './advisor'
import type { Rescue } from './rescue'
import { backToEditor } from './tools'

interface Props {
  readonly seat: Seat<State>
  readonly playback: Playback
  readonly advisor: Advisor
  readonly rescue: Rescue
}

/** The most pressing of the lines that can stand at the foot of the board. */
export function Banners({ seat, playback, advisor, rescue }: Props): JSX.Element | null {
  const { host } = seat
  const text = localised(TEXT)
  if (seat.phase.value !== 'playing' || !seat.live) return null
  if (playback.running.value) return <Banner action={{ label: words().stop, run: () => playback.stop() }} />
  const advice = advisor.advice.value
  if (advice?.kind === 'searching')
    return (
      <Banner action={{ label: words().stop, run: () => advisor.cancel() }}>
        {text.advice.searching}{' '}
        <span aria-hidden="true">{advice.positions > 0 && text.advice.positions(advice.positions)}</span>
      </Banner>
    )
  if (advice?.kind === 'gave-up')
    return <Banner action={{ label: words().close, run: () => advisor.cancel() }}>{text.advice.gaveUp}</Banner>
  if (rescue.plight === 'no-way-back')
    return <Banner action={{ label: words().close, run: () => rescue.dismiss() }}>{text.advice.noWayBack}</Banner>
  if (rescue.plight === 'way-back')
    return (
      <Banner action={{ label: text.actions.rescue, button: host.buttonFor('rescue'), run: () => rescue.goBack() }}>
        {text.stuck}
      </Banner>
    )
  const back = backToEditor(seat)
  return back ? <Banner action={back} /> : null
}
