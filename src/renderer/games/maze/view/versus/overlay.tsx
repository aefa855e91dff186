import type { ReadonlySignal } from '@preact/signals'
import type { JSX } from 'preact'
import { formatNumber } from '#engine/locale'
import { markOf } from '#engine/players'
import type { Phase } from '#engine/session/session'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { PlayerMark } from '#widgets/player-mark'
import { isHidden } from '../is-hidden'
import type { Box, VersusLayout } from './layout'

interface Props {
  readonly layout: VersusLayout
  readonly phase: ReadonlySignal<Phase>
  /** These count the mazes that each player has solved since the run came on screen. */
  readonly celebrations: readonly ReadonlySignal<number>[]
  /** This is 0 until the last seconds, and after them. */
  readonly lastSeconds: ReadonlySignal<number>
}

/** Returns the style that puts an element on a box. Its height is the unit, `--unit`, of all that is in it. */
function styleOf({ x, y, width, height }: Box, { pixelRatio }: VersusLayout): Record<string, string> {
  const css = (pixels: number): string => `${pixels / pixelRatio}px`
  return { left: css(x), top: css(y), width: css(width), height: css(height), '--unit': css(height) }
}

/** Frames a player's board and names their lane. The frame lights up anew for each maze solved. */
function PlayerSide({ celebrations, layout, player }: Props & { player: number }): JSX.Element {
  const solved = celebrations[player - 1]!.value
  const colour = { '--player': `var(--${markOf(player).colour})` }
  return (
    <>
      <div class="maze-frame" style={{ ...styleOf(layout.boards[player - 1]!, layout), ...colour }}>
        {solved > 0 && <i key={solved} />}
        <PlayerMark player={player} />
      </div>
      <div class="maze-lane" style={styleOf(layout.lanes[player - 1]!, layout)}>
        <PlayerMark player={player} />
      </div>
    </>
  )
}

/** Counts down the last seconds between the boards, where it covers no path. */
function LastSeconds({ lastSeconds, layout }: Props): JSX.Element | null {
  const seconds = lastSeconds.value
  if (seconds === 0) return null
  const bothBoards = { ...layout.boards[0]!, width: layout.lanes[0]!.width }
  return (
    <div class="maze-last-seconds" style={styleOf(bothBoards, layout)}>
      <b key={seconds}>{formatNumber(seconds)}</b>
    </div>
  )
}

/** The HUD and the narrator already say all of this, so a screen reader skips it. */
export function VersusOverlay(props: Props): JSX.Element {
  const phase = props.phase.value
  return (
    <div class="maze-versus" aria-hidden="true" style={{ visibility: isHidden(phase) ? 'hidden' : undefined }}>
      {BOTH_PLAYERS.map((player) => (
        <PlayerSide key={player} {...props} player={player} />
      ))}
      <LastSeconds {...props} />
    </div>
  )
}
