import type { FileReader } from '#engine/game'
import type { Host } from '#engine/host'
import { formatNumber, localised, words } from '#engine/locale'
import { sentences } from '#engine/narration'
import { LazyWorker } from '#engine/worker'
import { TEXT } from '../text'
import { COLLECTIONS, COVERS } from './documents'
import { describeRefusal } from './refusals'
import { forgetCollection } from './sets'
import type { Shelved } from './shelving'
import type { ShelvingApi } from './worker'

const MOST_NAMED = 3

function describeFlaws({ flaws }: Shelved): string {
  const { library, flaws: reasons } = localised(TEXT)
  const named = flaws
    .slice(0, MOST_NAMED)
    .map(({ number, title, flaw }) =>
      library.badLevel(words().level(formatNumber(number)) + (title ? ` (${title})` : ''), reasons[flaw]),
    )
  return `${named.join(' ')} ${sentences(flaws.length > MOST_NAMED && words().spoken.more(formatNumber(flaws.length - MOST_NAMED)))}`.trim()
}

async function shelveInWorker(host: Host, name: string, text: string): Promise<ReturnType<ShelvingApi>> {
  const worker = new LazyWorker<ShelvingApi>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )
  try {
    const shelved = await worker.ask(async (shelve) => shelve(name, text))
    // Only reading a file tells which collection it is.
    const earlier = 'id' in shelved && (await COLLECTIONS.read(host, shelved.id))
    return earlier ? await worker.ask(async (shelve) => shelve(name, text, earlier)) : shelved
  } finally {
    worker.stop()
  }
}

export const files: FileReader = {
  fit: (sample) =>
    /<SokobanLevels|#[^\n#]{0,300}[$*@][^\n]{0,300}#/.test(sample)
      ? 0.6
      : sample.includes('#') || sample.length > 50_000
        ? 0.1
        : 0,
  async open({ name, text }, host) {
    const shelved = await shelveInWorker(host, name, text)
    if ('refusal' in shelved) return () => describeRefusal(shelved.refusal, shelved.detail, localised(TEXT))
    if (shelved.flaws.length === shelved.count) return () => describeFlaws(shelved)

    COLLECTIONS.write(host, shelved.id, shelved.collection)
    COVERS.write(host, shelved.id, shelved.cover)
    forgetCollection()
    await host.play({ mode: 'levels', set: shelved.id })
    host.tell('news', () => localised(TEXT).library.added(shelved.title, shelved.count))
    if (shelved.flaws.length > 0) host.tell('error', () => describeFlaws(shelved))
    return undefined
  },
}
