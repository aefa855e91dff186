/** Splits a text at any system's line ends. */
export const linesOf = (text: string): string[] => text.split(/\r{0,2}\n|[\r\u0085\u2028]/)
