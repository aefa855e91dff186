import { expect, test } from 'vitest'
import { Controls } from './controls'

function listening() {
  const sent: string[] = []
  const actions = {
    left: { kind: 'hold', buttons: [] },
    drop: { kind: 'tap', buttons: [] },
    step: { kind: 'repeat', buttons: [] },
  } as const
  return { sent, controls: new Controls(actions, (_now, input) => sent.push(input)) }
}

test('the system’s key repeat repeats only what is meant to', () => {
  const { sent, controls } = listening()
  for (const action of ['left', 'drop', 'step']) {
    controls.press(0, action, action)
    controls.repeat(0, action, action)
  }
  expect(sent).toEqual(['+left', 'drop', 'step', 'step'])
})

test('an action on two keys is held until both are up', () => {
  const { sent, controls } = listening()
  controls.press(0, 'a', 'left')
  controls.press(0, 'arrow', 'left')
  controls.release(0, 'a')
  expect(sent).toEqual(['+left'])
  controls.release(0, 'arrow')
  expect(sent).toEqual(['+left', '-left'])
})

test('a held direction carries into play, and a held tap does not', () => {
  const { sent, controls } = listening()
  controls.pressHeld(0, [
    ['a', 'left'],
    ['arrow', 'left'],
    ['space', 'drop'],
    ['q', undefined],
  ])
  expect(sent).toEqual(['+left'])
  controls.release(0, 'a')
  controls.release(0, 'arrow')
  expect(sent).toEqual(['+left', '-left'])
})
