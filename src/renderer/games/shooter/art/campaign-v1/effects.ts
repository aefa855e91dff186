import { fill, oval, place, sprite, stroke, type Sprite } from '#engine/art/svg'
import { explosion } from '../units/explosion'

export const fireball = (): Sprite => sprite(96, 96, place(explosion(0.36), 0, 0, 0.75))

export const ring = (colour: string): Sprite =>
  sprite(
    128,
    128,
    fill(oval(64, 64, 58), colour, 0.1),
    stroke(oval(64, 64, 58), colour, 9, 0.2),
    stroke(oval(64, 64, 58), colour, 2.5),
  )

export const shard = (colour: string): Sprite => sprite(12, 12, fill('M1 3 11 0 8 12z', colour))
