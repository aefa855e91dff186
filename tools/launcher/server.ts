import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { serveFile } from '#shared/node/static-files'

/** Serves a folder to this computer alone, on `port` or else on any that is free. */
export async function serveFolder(folder: string, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer((request, response) => {
    const { statusCode, headers, data } = serveFile(folder, request.url?.split('?')[0] ?? '/')
    response.writeHead(statusCode, headers).end(data)
  })
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
  } catch (error) {
    if (port === 0) throw error
    return serveFolder(folder, 0)
  }
  return { server, url: `http://localhost:${(server.address() as AddressInfo).port}/` }
}
