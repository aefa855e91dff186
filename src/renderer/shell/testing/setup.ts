// The shell's tests run the real app, games, views and controllers. Only drawing, sound and frames are left out.
import { signal } from '@preact/signals'
import { vi } from 'vitest'

vi.mock('phaser', () => ({ default: { Scene: Object, GameObjects: { Image: Object } } }))
vi.mock('#engine/art/images', () => ({ Images: { decode: async () => ({}) } }))
vi.mock('#engine/stage/stage', () => ({
  Stage: { open: async () => ({ failed: signal(false), show() {}, react() {}, discardScene() {} }) },
}))
vi.mock('#engine/audio/speaker', () => ({
  Speaker: class {
    set(): void {}
    play(): void {}
    close(): void {}
  },
}))
vi.stubGlobal('addEventListener', () => {})
vi.stubGlobal('requestAnimationFrame', () => 0).stubGlobal('cancelAnimationFrame', () => {})
