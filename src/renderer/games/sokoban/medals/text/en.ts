import type { MedalText } from '#engine/medals/medal'
import type { OutfitId } from '../../art/outfits'
import type { MedalId } from '../medals'

export type Catalogue = MedalText<MedalId, OutfitId>

export const en: Catalogue = {
  medals: {
    apprentice: ['Apprentice', 'Solve 5 different levels.'],
    specialDelivery: ['Special Delivery', 'Solve a level that you imported or made.'],
    porch: ['Welcome Home', 'Solve all 30 levels of the Porch.'],
    tidy: ['Tidy Work', 'Earn three stars on 25 levels.'],
    greenhouse: ['Green Fingers', 'Solve all 10 levels of the Greenhouse.'],
    harbour: ['Anchors Aweigh', 'Solve all 10 levels of the Harbour.'],
    library: ['Bookworm', 'Solve all 10 levels of the Reading Room.'],
    railway: ['Full Steam', 'Solve all 10 levels of the Railway.'],
    museum: ['Curator', 'Solve all 10 levels of the Museum.'],
    observatory: ['Stargazer', 'Solve all 10 levels of the Observatory.'],
    vault: ['Safecracker', 'Solve 10 levels of the Vault.'],
    bullseye: ['Bullseye', 'Match par on a Hard puzzle in Endless.'],
    masterKey: ['Master Key', 'Solve all 210 levels.'],
  },
  looksTitle: 'Keeper',
  looks: { builder: 'Builder', robot: 'Robot', gardener: 'Gardener', sailor: 'Sailor', astronaut: 'Astronaut' },
}
