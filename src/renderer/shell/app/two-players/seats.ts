import { signal } from '@preact/signals'
import { formatNumber, messages } from '#engine/locale'
import { BOTH_PLAYERS, otherPlayer, type Player, type Players } from '#shared/stored/players'
import type { Device } from '../controls/input-state'
import type { App } from '../create-app'
import type { ProfileInfo } from '../profiles'

interface PadIdentity {
  readonly index: number
  readonly name: string
}

/** A seat is one of the two places in a run for two: who is in it, and what they play with. */
export interface Seat {
  /** Until this is chosen, the active profile has the first seat and a guest the second. */
  readonly who?: Player
  /** A seat has no device until somebody joins. Its half of the keyboard and of the screen work all the same. */
  readonly device?: Device
  readonly pad?: PadIdentity
  /** This is set while the seat's pad is disconnected. */
  readonly isPadLost?: boolean
}

type Parts = Pick<App, 'profiles'>

/** Remembers, until the app closes, who sits where in runs for two. Its answers are reactive. */
export class Seats {
  readonly #app: Parts
  readonly #seats = signal<readonly Seat[]>([{}, {}])
  #pads: readonly PadIdentity[] = []

  constructor(app: Parts) {
    this.#app = app
  }

  of(player: number): Seat {
    return this.#seats.value[player - 1]!
  }

  get haveBothJoined(): boolean {
    return this.#seats.value.every(({ device, isPadLost }) => device && !isPadLost)
  }

  get isEmpty(): boolean {
    return this.#seats.value.every(({ device, pad }) => !device && !pad)
  }

  /** A profile that has been removed plays on as a guest. */
  get players(): Players {
    const known = (who: Player | undefined): Player => (who && this.profileOf(who) ? who : {})
    const [{ activeId }, second] = [this.#app.profiles, known(this.of(2).who)]
    return [known(this.of(1).who ?? (second.profile === activeId ? {} : { profile: activeId })), second]
  }

  profileOf(who: Player | undefined): ProfileInfo | undefined {
    return this.#app.profiles.list.value.find(({ id }) => id === who?.profile)
  }

  /** Seats the players of the run that has come on screen. One who was on the other side brings their device along. */
  adopt(players: Players): void {
    const wasOpposite = ({ profile }: Player, index: number): boolean =>
      profile !== undefined && this.of(otherPlayer(index + 1)).who?.profile === profile
    if (players.some(wasOpposite)) this.#seats.value = this.#seats.peek().toReversed()
    for (const player of BOTH_PLAYERS) this.#set(player, { ...this.of(player), who: players[player - 1] })
  }

  /** Empties both seats. */
  reset(): void {
    this.#seats.value = [{}, {}]
  }

  /** Returns a player's name. A lone guest is called Guest, and two guests are called by their numbers. */
  nameOf(players: Players | undefined, player: number): string {
    const [own, other] = [player, otherPlayer(player)].map((each) => this.profileOf(players?.[each - 1]))
    if (own) return this.#app.profiles.nameOf(own)
    return other ? messages().players.guest : messages().players.numbered(formatNumber(player))
  }

  /** A player whose partner has a pad does not have to share the keyboard. */
  hasWholeKeyboard(player: number): boolean {
    return this.of(player).device === 'keys' && this.of(otherPlayer(player)).device === 'pad'
  }

  playerWithPad(index: number): number | undefined {
    return BOTH_PLAYERS.find((player) => this.of(player).pad?.index === index && !this.of(player).isPadLost)
  }

  /** A seat that nobody has had yet gets the first profile that is free, starting with the active one. */
  join(player: number, device: Device, padIndex?: number): void {
    const { activeId, list } = this.#app.profiles
    const taken = this.of(otherPlayer(player)).who?.profile
    const profile = [activeId, ...list.peek().map(({ id }) => id)].find((id) => id !== taken)
    this.#set(player, { who: this.of(player).who ?? (profile ? { profile } : {}), device, pad: this.#padAt(padIndex) })
  }

  leave(player: number): void {
    this.#set(player, { who: this.of(player).who })
  }

  /** Moves a seat on to the next profile, or to Guest. Two seats never have the same profile. */
  stepProfile(player: number, way: number): void {
    const [seat, taken] = [this.of(player), this.of(otherPlayer(player)).who?.profile]
    const choices = [...this.#app.profiles.list.peek().flatMap(({ id }) => (id === taken ? [] : [id])), undefined]
    const at = choices.indexOf(this.profileOf(seat.who)?.id)
    this.choose(player, choices.at((at + way) % choices.length))
  }

  choose(player: number, profile: string | undefined): void {
    this.#set(player, { ...this.of(player), who: profile ? { profile } : {} })
  }

  /** Returns a pad's player. A pad that has none replaces a lost one, or else takes a seat that nobody has joined. */
  claim(index: number): number | undefined {
    const own = this.playerWithPad(index)
    if (own) return own
    const free =
      BOTH_PLAYERS.find((player) => this.of(player).isPadLost) ??
      BOTH_PLAYERS.find((player) => !this.of(player).device && !this.of(player).pad)
    if (free) this.#givePad(free, this.#padAt(index))
    return free
  }

  /** Notes which seats' pads have gone. A pad that returns, in any slot, gets its own player back. */
  followPads(pads: readonly PadIdentity[]): void {
    const isIn = (list: readonly PadIdentity[], pad: PadIdentity): boolean =>
      list.some(({ index, name }) => index === pad.index && name === pad.name)
    const added = pads.filter((pad) => !isIn(this.#pads, pad))
    this.#pads = pads
    for (const player of BOTH_PLAYERS) {
      const seat = this.of(player)
      if (seat.pad && !isIn(pads, seat.pad)) this.#set(player, { ...seat, isPadLost: true })
    }
    // Two pads of one model differ only in their slots, so those that are back in their own are matched first.
    for (const needsSameSlot of [true, false])
      for (const player of BOTH_PLAYERS) {
        const { pad: lost, isPadLost } = this.of(player)
        const returned = added.find(
          ({ index, name }) =>
            name === lost?.name && (index === lost.index || !needsSameSlot) && !this.playerWithPad(index),
        )
        if (isPadLost && returned) this.#givePad(player, returned)
      }
  }

  #padAt(index: number | undefined): PadIdentity | undefined {
    return this.#pads.find((pad) => pad.index === index)
  }

  #givePad(player: number, pad: PadIdentity | undefined): void {
    const seat = this.of(player)
    // If the other player has joined, a player who takes a pad has joined too.
    const device = this.of(otherPlayer(player)).device ? 'pad' : seat.device
    this.#set(player, { ...seat, device, pad, isPadLost: false })
  }

  #set(player: number, seat: Seat): void {
    this.#seats.value = this.#seats.peek().with(player - 1, seat)
  }
}
