import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, test } from '../support/test'

test('the page is sandboxed, and the bridge is all that it has', async ({ desktop }) => {
  const arcade = await desktop()
  const preferences = await (
    await arcade.window()
  ).evaluate((window: never) =>
    (window as { webContents: { getLastWebPreferences(): object } }).webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  expect(
    await arcade.page.evaluate('[location.href, typeof require, typeof process, Object.keys(quarterless)]'),
  ).toEqual(['app://quarterless/', 'undefined', 'undefined', ['system', 'request', 'listen']])
  await expect(arcade.page.evaluate("quarterless.request('readRun', '../settings')")).rejects.toThrow('bad arguments')
})

test('the same bridge in another window is refused', async ({ desktop }) => {
  const { app } = await desktop()
  const answer = await app.evaluate(async ({ BrowserWindow, app: self }) => {
    const other = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${self.getAppPath()}/out/preload/index.cjs` },
    })
    await other.loadURL('about:blank')
    const reply = await other.webContents.executeJavaScript("quarterless.request('load').catch(String)")
    other.destroy()
    return reply
  })
  expect(answer).toContain('unknown sender')
})

test('nothing reaches a server: no request, no navigation, no new window', async ({ desktop }) => {
  const asked: string[] = []
  const server = createServer((request, response) => (asked.push(request.url!), response.end('hello')))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const { page, app } = await desktop()

  await expect(page.evaluate((to) => fetch(to, { mode: 'no-cors' }), url)).rejects.toThrow()
  expect(await page.evaluate((to) => window.open(to), url)).toBeNull()
  // A window without the page's content security policy is still refused by the session.
  const direct = app.evaluate(({ BrowserWindow }, to) => {
    const other = new BrowserWindow({ show: false })
    return other.loadURL(to).finally(() => other.destroy())
  }, url)
  await expect(direct).rejects.toThrow('ERR_BLOCKED_BY_CLIENT')

  const prevented = await app.evaluate(({ BrowserWindow }, to) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(to)}`)
    return new Promise((resolve) => webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)))
  }, url)
  expect([prevented, asked]).toEqual([true, []])
  server.close()
})

test('inline script is refused, permissions are denied, and the scheme keeps to its folder', async ({ desktop }) => {
  const { page, app } = await desktop()
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))
    return 'ran' in window
  })
  expect(ran).toBe(false)
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
  expect(await page.evaluate(async () => (await navigator.permissions.query({ name: 'geolocation' })).state)).toBe(
    'denied',
  )

  const paths = [
    'quarterless/index.html',
    'quarterless/..%2fmain/index.js',
    'quarterless/%2e%2e/main/index.js',
    'elsewhere/index.html',
  ]
  const statuses = await app.evaluate(
    ({ net }, all) => Promise.all(all.map(async (path) => (await net.fetch(`app://${path}`)).status)),
    paths,
  )
  expect(statuses).toEqual([200, 404, 404, 404])
})
