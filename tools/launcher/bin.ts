#!/usr/bin/env node
// This is the npm package's `quarterless` command. It runs from `out/bin`, in a package that is already built.
import { resolve } from 'node:path'
import { launch } from './launch'

await launch(resolve(import.meta.dirname, '../..'), process.argv.slice(2), () => {})
