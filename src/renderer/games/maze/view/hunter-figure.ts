import type Phaser from 'phaser'
import { pointOf, type Point } from '#engine/rules/grid'
import { isInHunterRange } from '../rules/moves'
import type { MazeState } from '../rules/puzzle'
import { HunterWalk } from './hunter-walk'

/** A caught fox and the hunter stand this many squares to each side of the middle of their square. */
export const CAUGHT_OFFSET = 0.3

/** This draws the hunter, with the tracks of its last move, which show that it goes across first. */
export class HunterFigure {
  readonly walk: HunterWalk
  readonly #centreOf: (point: Point) => Point
  readonly #chasing: Phaser.GameObjects.Image
  readonly #resting: Phaser.GameObjects.Image
  readonly #stars: Phaser.GameObjects.Image
  readonly #tracks: readonly Phaser.GameObjects.Image[]

  constructor(
    walk: HunterWalk,
    picture: (name: string, layer: 'tracks' | 'hunter' | 'stars') => Phaser.GameObjects.Image,
    centreOf: (point: Point) => Point,
  ) {
    this.walk = walk
    this.#centreOf = centreOf
    this.#chasing = picture('hunter', 'hunter')
    this.#resting = picture('hunter-resting', 'hunter')
    this.#stars = picture('dazed', 'stars')
    this.#tracks = [picture('hoofprints', 'tracks'), picture('hoofprints', 'tracks')]
  }

  /** Draws the hunter, and returns whether it is now seen to have caught the fox. */
  draw({ board, position }: Readonly<MazeState>, now: number, isFoxMoving: boolean, isCalm: boolean): boolean {
    const pose = this.walk.update(now)
    const fox = pointOf(board, position.square)
    const hasCaught = position.hunter === position.square && !isFoxMoving && !this.walk.moving
    const isResting = hasCaught || !isInHunterRange(board, position.square)
    const { x, y } = this.#centreOf(hasCaught ? { x: fox.x - CAUGHT_OFFSET, y: fox.y - CAUGHT_OFFSET / 2 } : pose)
    this.#chasing.setVisible(!isResting)
    this.#resting.setVisible(isResting)
    for (const image of [this.#chasing, this.#resting])
      image
        .setPosition(x, y)
        .setRotation(hasCaught ? -0.3 : pose.rotation)
        .setAlpha(pose.alpha)
        .setScale(isCalm ? 1 : 1 + 0.12 * pose.lift)
    const stars = this.#centreOf({ x: fox.x + CAUGHT_OFFSET, y: fox.y + CAUGHT_OFFSET / 2 })
    this.#stars.setVisible(hasCaught).setPosition(stars.x, stars.y)
    for (const [index, image] of this.#tracks.entries()) {
      const track = this.walk.tracks[index]
      const at = this.#centreOf(pointOf(board, track?.square ?? 0))
      image
        .setVisible(track !== undefined)
        .setPosition(at.x, at.y)
        .setRotation(track?.rotation)
    }
    return hasCaught
  }
}
