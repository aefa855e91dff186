// `npm start` runs this script, which builds the arcade and opens it.
import { launch } from './launcher/launch'
import { build } from './run-bin'

await launch(process.cwd(), process.argv.slice(2), build)
