import type Phaser from 'phaser'
import type { Direction } from '#engine/rules/grid'
import { BoardScene } from '#engine/stage/board-scene'
import { TILES } from '../art'
import { tileAt } from '../art/garden'
import type { Event, State } from '../rules'

/** The fox is drawn heading down. */
const ANGLES: Readonly<Record<Direction, number>> = { down: 0, left: 90, up: 180, right: -90 }
const DEPTH = { marks: 1, fox: 2 }

export class MazeScene extends BoardScene<State, Event> {
  #fox!: Phaser.GameObjects.Image

  protected get board(): State['board'] {
    return this.state.board
  }

  create(): void {
    const { board, past } = this.state
    this.layBoard(TILES, (square) => tileAt(board, square))
    for (const [name, square] of [
      ['stone', board.start],
      ['lantern', board.finish],
    ] as const) {
      const { x, y } = this.centreOf(this.pointOf(square))
      this.picture(name, DEPTH.marks).setPosition(x, y)
    }
    this.#fox = this.picture('fox', DEPTH.fox)
    const last = past.at(-1)
    this.#jump(last && 'steps' in last ? last.steps.at(-1)!.direction : 'down')
  }

  react(event: Event): void {
    switch (event.type) {
      case 'stepped':
      case 'stepped-back':
        this.#fox.setAngle(ANGLES[event.steps.at(-1)!.direction])
        return this.walker.slideTo(this.pointOf(this.state.position.square), this.now)
      case 'blocked':
        this.#fox.setAngle(ANGLES[event.direction])
        return this.bump(event.direction)
      case 'jumped':
        return this.#jump('down')
      case 'solved':
        return this.burst('spark', this.centreOf(this.pointOf(this.state.board.finish)), 40, {
          speed: 420,
          lifespan: 900,
        })
    }
  }

  protected draw(): boolean {
    const { x, y } = this.follow()
    const stretch = 0.1 * Math.sin(this.walker.progress * Math.PI)
    this.#fox.setPosition(x, y).setScale(1 - stretch / 2, 1 + stretch)
    return this.walking
  }

  #jump(facing: Direction): void {
    this.#fox.setAngle(ANGLES[facing])
    this.walker.jumpTo(this.pointOf(this.state.position.square))
  }
}
