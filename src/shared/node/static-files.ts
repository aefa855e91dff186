import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { CONTENT_SECURITY_POLICY } from '../csp'

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.webmanifest': 'application/manifest+json',
  '.txt': 'text/plain; charset=utf-8',
}

/** Answers a URL's path with a file inside `folder`, or with 404. It serves the app scheme and localhost alike. */
export async function serveFile(folder: string, pathname: string): Promise<Response> {
  try {
    const file = join(folder, decodeURIComponent(pathname), pathname.endsWith('/') ? 'index.html' : '')
    const type = TYPES[extname(file)]
    if (type && file.startsWith(join(folder, sep))) {
      const headers = { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY }
      return new Response(await readFile(file), { headers })
    }
  } catch {
    // A malformed path and a missing file get the same answer.
  }
  return new Response('Not found', { status: 404 })
}
