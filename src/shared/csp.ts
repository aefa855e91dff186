/** The page runs its own files and nothing else. Phaser and our art need `data:` and `blob:` images. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "manifest-src 'self'",
  // The service worker fetches the arcade's own files, to keep them.
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')
