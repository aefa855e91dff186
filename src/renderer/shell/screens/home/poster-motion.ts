import type { Motion } from '#engine/art/illustration'
import { accessibility } from '#engine/theme'

const ANIMATION_MS = 1800

/** Plays each motion in a poster once, unless the poster is moving already or the player wants no motion. */
export function animatePoster(poster: Element): void {
  if (accessibility.reducedMotion.peek() || poster.getAnimations({ subtree: true }).length > 0) return
  for (const part of poster.querySelectorAll<SVGElement>('[data-motion]')) {
    const motion = JSON.parse(part.dataset.motion!) as Record<keyof Motion, string[]>
    part.animate({ ...motion, easing: ['ease-in-out'] }, ANIMATION_MS)
  }
}

export function stopPoster(poster: Element): void {
  for (const animation of poster.getAnimations({ subtree: true })) animation.cancel()
}
