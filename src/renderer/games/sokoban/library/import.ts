import type { Remote } from 'comlink'
import type { FileOpener } from '#engine/game'
import type { Host } from '#engine/host'
import { formatNumber, localised, messages } from '#engine/locale'
import { sentences } from '#engine/narration'
import { LazyWorker } from '#engine/worker'
import { reasonOf } from '#shared/errors'
import { nextOrder } from '#shared/stored/order'
import type { Collection } from '../files/collection'
import { TEXT } from '../text/play'
import { COLLECTIONS, SUMMARIES } from './documents'
import type { ImportedCollection, ImportRequest, ImportResult } from './import-collection'
import { describeRefusal } from './refusals'
import { clearCollectionCache } from './sets'
import type { ImportApi } from './worker'

const MAX_NAMED_FLAWS = 3

function describeFlaws({ flaws }: ImportedCollection): string {
  const { library, flaws: reasons } = localised(TEXT)
  const named = flaws
    .slice(0, MAX_NAMED_FLAWS)
    .map(({ number, title, flaw }) =>
      library.badLevel(messages().level(formatNumber(number)) + (title ? ` (${title})` : ''), reasons[flaw]),
    )
  const unnamed = flaws.length - MAX_NAMED_FLAWS
  if (unnamed > 0) named.push(sentences(messages().spoken.more(formatNumber(unnamed))))
  return named.join(' ')
}

async function inWorker<Answer>(question: (api: Remote<ImportApi>) => Promise<Answer>): Promise<Answer> {
  const worker = new LazyWorker<ImportApi>(
    () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  )
  try {
    return await worker.ask(question)
  } finally {
    worker.stop()
  }
}

async function read(host: Host, request: ImportRequest): Promise<ImportResult> {
  const addedAt = nextOrder(Math.max(0, ...(await SUMMARIES.all(host)).map((summary) => summary.addedAt)))
  return inWorker(async (api) => {
    const result = await api.importFile(request, addedAt)
    // A file must be read to learn which collections it holds, so it is read again if there are copies to merge with.
    const earlier = new Map<string, Collection>()
    for (const { id } of 'collections' in result ? result.collections : []) {
      const copy = await COLLECTIONS.read(host, id)
      if (copy) earlier.set(id, copy)
    }
    return earlier.size > 0 ? api.importFile(request, addedAt, earlier) : result
  })
}

/** Adds collections to the library, and opens the first. */
async function add(host: Host, collections: readonly ImportedCollection[]): Promise<void> {
  for (const { id, collection, summary } of collections) {
    COLLECTIONS.write(host, id, collection)
    SUMMARIES.write(host, id, summary)
  }
  clearCollectionCache()
  const first = collections[0]!
  await host.openRun({ mode: 'levels', set: first.id })
  function news(): string {
    const { library } = localised(TEXT)
    const levels = collections.reduce((sum, { count }) => sum + count, 0)
    return collections.length > 1
      ? library.addedSeveral(collections.length, levels)
      : library.added(first.title, levels)
  }
  const writes = collections.flatMap(({ id }) => [COLLECTIONS.written(host, id), SUMMARIES.written(host, id)])
  void Promise.all(writes).then(() => host.notify('news', news))
}

/** Imports a file, or asks what its marks mean. If that fails, it resolves with the reason. */
async function open(host: Host, request: ImportRequest): Promise<(() => string) | undefined> {
  const result = await read(host, request)
  if ('refusal' in result) return () => describeRefusal(result.refusal, result.detail, localised(TEXT))
  if ('question' in result) {
    const { openPreview } = await import('../files/preview')
    await openPreview(host, result.question, async (coding) => {
      const refusal = await open(host, { ...request, coding }).catch((error: unknown) => () => reasonOf(error))
      if (refusal) host.notify('error', (all) => all.files.cannotOpen(request.name, refusal()))
    })
    return undefined
  }
  const { collections } = result
  const playable = collections.filter(({ flaws, count }) => flaws.length < count)
  const flawed = collections.find(({ flaws }) => flaws.length > 0)
  const describe = (): string => (collections.length > 1 ? `${flawed!.title}: ` : '') + describeFlaws(flawed!)
  if (playable.length === 0) return describe
  await add(host, playable)
  if (flawed) host.notify('error', describe)
  return undefined
}

export const files: FileOpener = {
  // If the worker cannot start, the smallest fit lets any other game take the file. If none does, `open` reports the
  // failure.
  fit: (sample) => inWorker(async (api) => api.fitOf(sample)).catch(() => Number.MIN_VALUE),
  open: ({ name, text }, host) => open(host, { name, content: text }),
  async openZip({ name, bytes }, host) {
    const [entries, { textsOf }] = await Promise.all([
      inWorker(async (api) => api.unpackZip(bytes)),
      import('../files/zip-texts'),
    ])
    if ('refusal' in entries) return () => describeRefusal(entries.refusal, entries.detail, localised(TEXT))
    return open(host, { name, content: textsOf(entries) })
  },
}
