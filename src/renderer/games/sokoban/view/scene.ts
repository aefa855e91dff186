import type Phaser from 'phaser'
import { JOINS } from '#engine/art/tiling'
import type { Direction } from '#engine/rules/grid'
import { BoardScene } from '#engine/stage/board-scene'
import { Glide } from '#engine/stage/glide'
import { tileAt } from '../art/room'
import type { Event, State, Step } from '../rules'

const TILES = ['floor', 'floor-dark', 'goal', ...JOINS.map((joins) => `wall-${joins}`)]
const DEPTH = { crate: 1, keeper: 2 }

interface Crate {
  readonly image: Phaser.GameObjects.Image
  readonly glide: Glide
}

export class SokobanScene extends BoardScene<State, Event> {
  #keeper!: Phaser.GameObjects.Image
  #crates: Crate[] = []
  #facing: Direction = 'down'

  create(): void {
    const { board, position, past } = this.state
    this.layBoard(TILES, (square) => tileAt(board, square))
    this.#crates = position.boxes.map(() => ({
      image: this.picture('crate', DEPTH.crate),
      glide: new Glide({ x: 0, y: 0 }),
    }))
    this.#keeper = this.picture('keeper-down-stand', DEPTH.keeper)
    const last = past.at(-1)
    if (last && 'step' in last) this.#facing = last.step.direction
    this.#jump()
  }

  react(event: Event): void {
    switch (event.type) {
      case 'stepped':
        return this.#step(event.step)
      case 'stepped-back':
        return this.#stepBack(event.step)
      case 'blocked':
        this.#facing = event.direction
        return this.bump(event.direction)
      case 'jumped':
        this.#facing = 'down'
        return this.#jump()
      case 'solved':
        for (const box of this.state.position.boxes) this.#sparkle(box, 14)
    }
  }

  protected draw(): boolean {
    const { board, position } = this.state
    const at = this.follow()
    const stride = position.moves % 2 ? 'stride-a' : 'stride-b'
    this.#keeper
      .setTexture(this.texture(`keeper-${this.#facing}-${this.walking ? stride : 'stand'}`))
      .setPosition(at.x, at.y)

    this.#crates.forEach(({ image, glide }, box) => {
      const centre = this.centreOf(glide.update(this.now))
      const home = !glide.moving && board.ground[position.boxes[box]!] === 'goal'
      image.setTexture(this.texture(home ? 'crate-on-goal' : 'crate')).setPosition(centre.x, centre.y)
    })
    return this.walking || this.#crates.some(({ glide }) => glide.moving)
  }

  #step({ direction, from, to, push }: Step): void {
    this.#facing = direction
    // A push starts from where the keeper really is, so that keeper and crate slide as one.
    if (push) this.#place(from, push.box, to)
    this.walker.slideTo(this.pointOf(to), this.now)
    if (!push) return
    this.#crates[push.box]?.glide.slideTo(this.pointOf(push.to), this.now)
    this.burst('dust', this.centreOf(this.pointOf(to)), 4, { speed: 110, lifespan: 300 })
    if (push.ontoGoal) this.#sparkle(push.to, 6)
  }

  #stepBack({ direction, from, to, push }: Step): void {
    this.#facing = direction
    if (push) this.#place(to, push.box, push.to)
    this.walker.slideTo(this.pointOf(from), this.now)
    if (push) this.#crates[push.box]?.glide.slideTo(this.pointOf(to), this.now)
  }

  #place(keeper: number, box: number, square: number): void {
    this.walker.jumpTo(this.pointOf(keeper))
    this.#crates[box]?.glide.jumpTo(this.pointOf(square))
  }

  #jump(): void {
    const { keeper, boxes } = this.state.position
    boxes.forEach((square, box) => this.#place(keeper, box, square))
  }

  #sparkle(square: number, count: number): void {
    this.burst('spark', this.centreOf(this.pointOf(square)), count, { speed: 200, lifespan: 600 })
  }
}
