import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { expect } from '@playwright/test'

/** WebDriver names each of these keys by a private character. */
const KEYS: Record<string, string> = {
  Space: '\uE00D',
  Escape: '\uE00C',
  End: '\uE010',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

async function request(method: string, url: string, body?: object) {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`)
  return value
}

/** This client speaks plain WebDriver, since Playwright drives only its own builds of Firefox and WebKit. */
export class WebDriver {
  private constructor(
    private readonly session: string,
    private readonly stopDriver: () => void,
  ) {}

  static async start(program: string, env: Record<string, string>) {
    const port = await freePort()
    const driver = spawn(program, [`--port=${port}`], { env, stdio: 'ignore' })
    const url = `http://127.0.0.1:${port}`
    try {
      await expect(() => request('GET', `${url}/status`)).toPass({ timeout: 20_000 })
      const { sessionId } = await request('POST', `${url}/session`, { capabilities: {} })
      // Without a GPU most of a test's time goes on pixels.
      await request('POST', `${url}/session/${sessionId}/window/rect`, { width: 560, height: 480 })
      return new WebDriver(`${url}/session/${sessionId}`, () => driver.kill())
    } catch (error) {
      driver.kill()
      throw error
    }
  }

  goto(url: string) {
    return request('POST', `${this.session}/url`, { url })
  }

  back() {
    return request('POST', `${this.session}/back`, {})
  }

  evaluate<A extends unknown[], R>(script: (...args: A) => R, ...args: A): Promise<R> {
    return request('POST', `${this.session}/execute/sync`, {
      script: `return (${script.toString()})(...arguments)`,
      args,
    })
  }

  press(...keys: string[]) {
    return this.keyActions(keys.flatMap((key) => [['keyDown', key] as const, ['keyUp', key] as const]))
  }

  down(key: string) {
    return this.keyActions([['keyDown', key]])
  }

  up(key: string) {
    return this.keyActions([['keyUp', key]])
  }

  quit() {
    return request('DELETE', this.session).finally(this.stopDriver)
  }

  private keyActions(steps: (readonly [type: string, key: string])[]) {
    const actions = steps.map(([type, key]) => ({ type, value: KEYS[key] ?? key }))
    return request('POST', `${this.session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] })
  }
}
