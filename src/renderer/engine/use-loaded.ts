import { useEffect, useState } from 'preact/hooks'

/** Returns what `load` resolves with, once it has. It loads again whenever `inputs` change. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const [value, setValue] = useState<T>()
  useEffect(() => {
    let wanted = true
    void load().then((loaded) => wanted && setValue(() => loaded))
    return () => (wanted = false)
  }, [...inputs])
  return value
}
