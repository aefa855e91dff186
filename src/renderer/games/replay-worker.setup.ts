// Node has no Web Worker, so the shell's tests check replays on their own thread, through a real message channel.
import { expose } from 'comlink'
import { vi } from 'vitest'

vi.mock('./index', async (importOriginal) => {
  const { checkReplay } = await import('./check-replay')
  function startReplayWorker(): MessagePort {
    const { port1, port2 } = new MessageChannel()
    expose(checkReplay, port2)
    return Object.assign(port1, { terminate: () => port1.close() })
  }
  return { ...(await importOriginal<object>()), startReplayWorker }
})
