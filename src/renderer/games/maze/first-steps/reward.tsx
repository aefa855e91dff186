import type { JSX } from 'preact'
import { localised } from '#engine/locale'
import { range } from '#engine/rules/numbers'
import { Picture } from '#widgets/picture'
import { pictureOf, type FriendName } from './pictures'
import { ALBUM_TEXT } from './text'

const CONFETTI = 24
const COLOURS = ['#ff6f7d', '#ffd34e', '#5ed08a', '#5ab8ff', '#c79bff']

/** Shows the friend who has been found, in a burst of confetti that comes to rest round it. */
export function Reward({ friend }: { friend: FriendName }): JSX.Element {
  const text = localised(ALBUM_TEXT)
  return (
    <div class="found-friend" role="img" aria-label={text.found(text.friends[friend])}>
      {range(0, CONFETTI - 1).map((index) => (
        <i
          key={index}
          style={{
            '--turn': `${(360 * index) / CONFETTI}deg`,
            '--far': 44 + ((index * 7) % 3) * 2.5,
            '--spin': `${index * 67}deg`,
            background: COLOURS[index % COLOURS.length],
          }}
        />
      ))}
      <Picture class="sticker" draw={() => pictureOf(friend)} />
    </div>
  )
}
