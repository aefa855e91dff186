import type { ComponentChildren, JSX } from 'preact'
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks'
import { useApp } from '../../../app/context'
import type { Ending } from '../../../app/navigation/screen-state'
import { Panel } from '../panel'
import { Confetti } from './confetti'
import type { Celebration } from './standing'

const CONFETTI_PIECES: Readonly<Record<Celebration, number>> = { none: 0, small: 10, medium: 24, large: 48 }

/** A result that is shown again, after its review or its replay, is not celebrated again. */
const revealed = new WeakSet<Ending>()

/** Ends the count-up and the confetti, if the count has begun. Presses before that were meant for the run. */
function skipReveal(): void {
  const [count] = document.querySelector('.result .count-up > span')?.getAnimations() ?? []
  const { delay = 0 } = count?.effect?.getComputedTiming() ?? {}
  if (count && Number(count.currentTime) < delay) return
  for (const part of document.querySelectorAll('.result :is([role=status], .confetti)'))
    for (const animation of part.getAnimations({ subtree: true })) animation.finish()
}

interface Props {
  readonly title: string
  readonly class: string
  readonly ending: Ending
  readonly celebration: Celebration
  readonly children: ComponentChildren
}

/** Shows the panel of a result, for one player or for two, and plays its reveal. */
export function ResultCard({ title, class: className, ending, celebration, children }: Props): JSX.Element {
  const { input, sounds } = useApp()
  const isNew = useMemo(() => !revealed.has(ending), [])
  useLayoutEffect(() => {
    revealed.add(ending)
    const stopHearingPresses = input.onPress(({ repeat }) => repeat || skipReveal())
    window.addEventListener('pointerdown', skipReveal)
    return () => {
      stopHearingPresses()
      window.removeEventListener('pointerdown', skipReveal)
    }
  }, [])
  useEffect(() => {
    if (!isNew || celebration === 'none' || celebration === 'small') return undefined
    let isShown = true
    const count = document.querySelector('.result .count-up > span')?.getAnimations() ?? []
    void Promise.allSettled(count.map(({ finished }) => finished)).then(() => isShown && sounds.play('best'))
    return () => (isShown = false)
  }, [])
  return (
    <Panel class={`result ${className} ${isNew ? 'revealing' : ''}`} title={title}>
      {children}
      {isNew && celebration !== 'none' && <Confetti pieces={CONFETTI_PIECES[celebration]} />}
    </Panel>
  )
}
