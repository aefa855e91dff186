/** The keys and pad buttons that are down, oldest first, whichever screen they were pressed on. */
export const heldButtons = new Set<string>()
