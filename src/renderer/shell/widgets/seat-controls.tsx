import type { JSX } from 'preact'
import { messages } from '#engine/locale'
import { useLoaded } from '#engine/use-loaded'
import { DEFAULT_PREFERENCES } from '#shared/stored/settings'
import { Icon } from '#widgets/icon'
import { useApp } from '../app/context'
import { newestRules, type ModeRef } from '../app/runs/modes'
import { ControlsList } from './controls-list'

const DEVICE_ICONS = { keys: 'keyboard', pad: 'pad', touch: 'tap' } as const

/** Names the device that one of two players has, and lists their controls on it. */
export function SeatControls({ modeRef, player }: { modeRef: ModeRef; player: number }): JSX.Element {
  const { seats, profiles, bindings, input } = useApp()
  const { game, mode } = modeRef
  const { players } = seats
  const seat = seats.of(player)
  const id = players[player - 1]?.profile
  const profile = useLoaded(async () => (id === undefined ? undefined : profiles.open(id)), [id])
  const unjoined = input.device.value === 'touch' ? 'touch' : 'keys'
  const device = seat.pad ? 'pad' : (seat.device ?? unjoined)
  const isHalf = device === 'keys' && !seats.hasWholeKeyboard(player)
  const actions = isHalf
    ? bindings.halfOf(game, player)
    : bindings.actionsOf(game, profile?.preferences.values.value ?? DEFAULT_PREFERENCES)
  const { devices, halves, sides } = messages().players
  const deviceNames = { keys: isHalf ? halves[player - 1] : devices.keys, pad: devices.pad, touch: sides[player - 1] }
  const run = { mode, players, rules: newestRules({ game, mode, players }) }
  return (
    <>
      <p class="seat-device">
        <Icon name={DEVICE_ICONS[device]} />
        {deviceNames[device]}
      </p>
      <ControlsList game={game} run={run} actions={actions} device={device} />
    </>
  )
}
