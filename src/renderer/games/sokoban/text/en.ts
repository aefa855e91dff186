import type { GameText } from '#engine/game'
import { counter } from '#shared/messages/count'

const count = counter('en')

export const en = {
  tagline: 'Push every crate to its place.',
  howToPlay: [
    'Push every crate onto a green mark. The keeper can push one crate at a time, and can never pull.',
    'A crate in a corner is there for good, so look ahead. You can undo as far as you like, and even undo a restart.',
    'There is no hurry. Your record for each level is the fewest moves.',
  ],
  actions: {
    up: 'Walk up',
    left: 'Walk left',
    down: 'Walk down',
    right: 'Walk right',
    sayBoxes: 'Read out the crates',
    sayGoals: 'Read out the marks',
  },
  gestures: { swipe: 'One step', swipeHold: 'Keep walking' },
  labels: { moves: 'Moves', pushes: 'Pushes' },
  won: 'Solved!',
  spoken: {
    wall: 'wall',
    floor: 'floor',
    goal: 'mark',
    outside: 'outside',
    box: 'crate',
    boxOnGoal: 'crate on a mark',
    blocked: 'Blocked',
    pushed: 'Pushed',
    onGoal: 'You are on a mark',
    left: (boxes: number): string => count(boxes, { one: '# crate to place', other: '# crates to place' }),
  },
  tips: [
    'Walk into the crate to push it onto the green mark.',
    'You can never pull. Walk round a crate to turn it.',
    'Every crate needs a mark. Any mark will do.',
    'A crate in a corner is stuck. If that happens, undo.',
    'Sometimes a crate must go away before it can come back.',
    'A crate on a mark may still be in the way.',
    'Fill the far end first.',
    'Two crates in a row are too heavy. Part them.',
    'Keep the doorway clear.',
    'Before you push, see how you will get behind it.',
    'Which crate must arrive last?',
    'In a crowd, make room first.',
    'Leave a crate somewhere safe while you move another.',
    'Work backward from the finished room.',
    'All that you have learnt, in one room.',
  ],
  modes: { levels: { name: 'Levels', about: 'Our own rooms from gentle to hard, and any collection that you bring.' } },
} satisfies GameText & Record<string, unknown>

export type Text = typeof en
