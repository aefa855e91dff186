import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import { formatList, formatNumber, localised } from '#engine/locale'
import type { MedalSet } from '#engine/medals/medal'
import { useLoaded } from '#engine/use-loaded'
import type { GameId } from '#shared/games'
import type { Result } from '#shared/stored/results'
import { useApp } from '../../../app/context'
import type { App } from '../../../app/create-app'
import { loadMedalSet, markShown, medalsOf, type MedalStatus } from '../../../app/medals'
import { howToEarn, looksUnlockedBy, medalName } from '../../../widgets/medals/labels'
import { MedalPicture } from '../../../widgets/medals/medal-picture'
import { TEXT } from '../../../widgets/medals/text'
import './medal-awards.css'

interface News {
  readonly set: MedalSet
  readonly medals: readonly MedalStatus[]
  readonly areEarlier: boolean
}

/** A result that is shown again, after its review or its replay, has the same news and no sound. */
const shown = new WeakMap<Result, News>()

/** Medals from earlier runs wait for a result that has none of its own. */
async function findNews(app: App, game: GameId, result: Result): Promise<News> {
  const set = await loadMedalSet(game)
  const unseen = medalsOf(app, game, set).filter(({ isNew }) => isNew)
  const own = unseen.filter(({ metBy }) => metBy?.id === result.id)
  return { set, medals: own.length > 0 ? own : unseen, areEarlier: own.length === 0 }
}

function EarnedMedals({ set, ids, isSilent }: { set: MedalSet; ids: string[]; isSilent: boolean }): JSX.Element {
  const { sounds } = useApp()
  const element = useRef<HTMLDivElement>(null)
  useEffect(() => {
    // The sound waits until the count-up has ended and the awards are in view.
    const reveal = element.current?.closest('.awards')?.getAnimations() ?? []
    if (!isSilent)
      void Promise.allSettled(reveal.map(({ finished }) => finished)).then(
        () => element.current && sounds.play('medal'),
      )
  }, [])
  const [text, isOne, looks] = [localised(TEXT), ids.length === 1, looksUnlockedBy(set, ids)]
  return (
    <div class="medal-news" ref={element}>
      <div class="pictures">
        {ids.map((id) => (
          <MedalPicture key={id} set={set} id={id} />
        ))}
      </div>
      <p>
        <strong>{(isOne ? text.oneMedal : text.severalMedals)(formatList(ids.map((id) => medalName(set, id))))}</strong>
        {isOne && <small class="how-to-earn">{howToEarn(set, ids[0]!)}</small>}
        {looks.length > 0 && <small>{text.newLooks(formatList(looks))}</small>}
      </p>
    </div>
  )
}

/** Announces the medals that a result has earned. Any that earlier results earned unannounced get one quiet line. */
export function MedalAwards({ game, result }: { game: GameId; result: Result }): JSX.Element | null {
  const app = useApp()
  const news = useLoaded(async () => shown.get(result) ?? findNews(app, game, result), [result])
  // An ordinary effect waits for a frame, and never runs if the result has closed by then.
  useLayoutEffect(() => {
    if (!news) return
    shown.set(result, news)
    markShown(app, game, news.medals)
  }, [news])
  if (!news?.medals.length) return null
  const ids = news.medals.map(({ id }) => id)
  if (news.areEarlier) return <p class="earlier-medals">{localised(TEXT).earlier(formatNumber(ids.length))}</p>
  return <EarnedMedals set={news.set} ids={ids} isSilent={shown.has(result)} />
}
