import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { formatNumber, messages } from '#engine/locale'
import { BOTH_PLAYERS } from '#shared/stored/players'
import { Icon } from '#widgets/icon'
import { IconButton } from '#widgets/icon-button'
import { PlayerMark } from '#widgets/player-mark'
import { useApp } from '../../app/context'
import type { ModeRef } from '../../app/runs/modes'
import { pressToJoin } from '../../app/two-players/joining'
import { openForTwo } from '../../app/two-players/open-for-two'
import { Avatar } from '../../widgets/avatar'
import { ButtonCap } from '../../widgets/button-cap'
import { Dialog } from '../../widgets/dialog'
import { accentOf } from '../../widgets/player-name'
import { SeatControls } from '../../widgets/seat-controls'
import { twoPlayersText } from './text'

interface SeatProps {
  readonly modeRef: ModeRef
  readonly player: number
}

/** The first few keys of a half are its directions. */
const KEYS_SHOWN = 4

function EmptySeat({ modeRef, player }: SeatProps): JSX.Element {
  const { seats, profiles, bindings, input } = useApp()
  const text = twoPlayersText().join
  const keys = Object.values(bindings.halfOf(modeRef.game, player)).flatMap(({ buttons }) => buttons)
  const expected = seats.profileOf(seats.of(player).who)
  const isTouch = input.device.value === 'touch'
  return (
    <div class="join-prompt">
      {expected && <bdi>{profiles.nameOf(expected)}</bdi>}
      {!isTouch && <p>{text.prompt}</p>}
      {!isTouch && (
        <p class="caps">
          {keys.slice(0, KEYS_SHOWN).map((key) => (
            <ButtonCap key={key} button={key} />
          ))}
        </p>
      )}
      <button class="button" autofocus={player === 1} onClick={() => seats.join(player, isTouch ? 'touch' : 'keys')}>
        {text.join}
      </button>
    </div>
  )
}

function TakenSeat({ modeRef, player }: SeatProps): JSX.Element {
  const { seats, profiles, navigator } = useApp()
  const text = twoPlayersText().join
  const profile = seats.profileOf(seats.of(player).who)
  const name = profile ? profiles.nameOf(profile) : messages().players.guest
  function seatNewProfile(id: string | undefined): void {
    if (id) seats.choose(player, id)
    navigator.openDialog({ name: 'join', modeRef })
  }
  return (
    <>
      <div class="who">
        <IconButton icon="left" label={text.previous} onClick={() => seats.stepProfile(player, -1)} />
        <p role="status" aria-label={text.joined(name, formatNumber(player))}>
          <Avatar profile={profile} />
          <bdi>{name}</bdi>
        </p>
        <IconButton icon="right" label={text.next} onClick={() => seats.stepProfile(player, 1)} />
      </div>
      <SeatControls modeRef={modeRef} player={player} />
      <div class="pair">
        <button class="button" onClick={() => navigator.openDialog({ name: 'new-profile', onDone: seatNewProfile })}>
          <Icon name="plus" />
          {messages().profiles.add}
        </button>
        <button class="button" onClick={() => seats.leave(player)}>
          {text.leave}
        </button>
      </div>
    </>
  )
}

/** Each player joins on their own device, and picks a profile. */
export function Join({ modeRef }: { modeRef: ModeRef }): JSX.Element {
  const app = useApp()
  const { seats, input } = app
  const text = twoPlayersText().join
  const done = useRef<HTMLButtonElement>(null)
  const isFull = seats.haveBothJoined
  useLayoutEffect(() => {
    input.capture.value = { press: (press) => pressToJoin(app, modeRef.game, press) }
    return () => void (input.capture.value = undefined)
  }, [modeRef])
  useLayoutEffect(() => {
    if (isFull) done.current?.focus()
  }, [isFull])
  return (
    <Dialog class="join" title={text.title}>
      <div class="seats">
        {BOTH_PLAYERS.map((player) => {
          const { device, isPadLost } = seats.of(player)
          const Seat = device && !isPadLost ? TakenSeat : EmptySeat
          return (
            <section
              key={player}
              class={Seat === EmptySeat ? 'seat empty' : 'seat'}
              style={accentOf(player)}
              aria-label={messages().players.numbered(formatNumber(player))}
            >
              <PlayerMark player={player} />
              <Seat modeRef={modeRef} player={player} />
            </section>
          )
        })}
      </div>
      <button ref={done} class="button primary" disabled={!isFull} onClick={() => void openForTwo(app, modeRef)}>
        <Icon name="play" />
        {text.done}
      </button>
    </Dialog>
  )
}
