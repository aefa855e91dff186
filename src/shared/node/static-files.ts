import { readFileSync } from 'node:fs'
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

export interface FileResponse {
  readonly statusCode: number
  readonly headers: Record<string, string>
  readonly data: Buffer
}

export const NOT_FOUND: FileResponse = { statusCode: 404, headers: {}, data: Buffer.from('Not found') }

/** Answers a URL's path with a file inside `folder`, or with 404. It serves the app scheme and localhost alike. */
export function serveFile(folder: string, pathname: string): FileResponse {
  try {
    const file = join(folder, decodeURIComponent(pathname), pathname.endsWith('/') ? 'index.html' : '')
    const type = TYPES[extname(file)]
    if (type && file.startsWith(join(folder, sep))) {
      const headers = { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY }
      return { statusCode: 200, headers, data: readFileSync(file) }
    }
  } catch {
    // A malformed path and a missing file get the same answer.
  }
  return NOT_FOUND
}
