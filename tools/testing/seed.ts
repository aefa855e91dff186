import fc from 'fast-check'

// A property test that fails must fail again. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 25) })
