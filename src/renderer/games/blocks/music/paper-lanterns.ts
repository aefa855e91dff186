import type { Piece } from '#engine/audio/music/piece'

/** This piece follows Still Water. A music box sways in five, as three beats and then two. */
export const PAPER_LANTERNS: Piece = {
  id: 'paper-lanterns',
  key: 'F# minor',
  tempo: 76,
  beatsPerBar: 5,
  echoBeats: 1,
  reverb: 0.6,
  trims: [2.6, 2.9, 3.1, 3.1],
  band: {
    melody: 'musicBox',
    bass: 'softBass',
    comp: 'electricPiano',
    arpeggio: 'guitar',
    counter: 'pad',
    double: 'flute',
  },
  lines: {
    bass: '1 - - 5 -',
    comp: '. x - x -',
    arpeggio: 'a . b c . . d . c .',
    counter: 'd - - - - | - - c d - | e - - - - | . d c b -',
    pulse: 'z . . z .',
    drums: 'k . . r .',
    drive: '. b . . b',
  },
  sections: [
    {
      name: 'opening',
      dynamic: 'p',
      chords: 'F#m7 | Dmaj7 | F#m7 | E',
      melody: '. | . . . A5 F#5 | C#5 - - - - | .',
    },
    {
      name: 'theme',
      dynamic: 'mp',
      chords: 'F#m7 | Dmaj7 | A | E | Bm7 | F#m7 | Dmaj7 | C#m7',
      melody: `
        C#5 F#5 G#5 A5 - | F#5 - - E5 F#5 | C#5 - E5 A4 - | B4 - - - .
        B4 D5 E5 F#5 - | E5 - - C#5 A4 | F#4 - A4 C#5 - | G#4 - - - .`,
    },
    {
      name: 'answer',
      chords: 'F#m7 | Dmaj7 | A/C# | E | Bm7 | Dmaj7 | C#m7 | F#m',
      melody: `
        C#5 F#5 G#5 A5 - | C#6 - - A5 F#5 | E5 - A5 C#6 - | B5 - - - .
        A5 F#5 E5 D5 - | F#5 - - E5 C#5 | B4 - G#4 E5 - | F#5 - - - .`,
    },
    {
      name: 'major',
      lead: 'clarinet',
      chords: 'A | E/G# | D | A | Bm7 | A/C# | D | Esus',
      melody: `
        E5 - - C#5,B4 A4 | B4 - - E4 - | F#4 A4 B4 D5 - | C#5 - - - .
        D5 - - B4,A4 F#4 | A4 - - E5 - | F#5 - E5 D5 A4 | B4 - - - .`,
      comp: 'x - - - -',
    },
    {
      name: 'major again',
      lead: 'clarinet',
      chords: 'A | G | D/F# | Dm/F | A/E | B/D# | Dmaj7 | C#sus',
      melody: `
        E5 - - C#5,E5 A5 | G5 - - D5 - | F#5 - E5 D5 - | F5 - - D5 .
        C#5 - E5 A5 - | F#5 - - D#5 B4 | A4 - C#5 F#5 - | G#5 - - - .`,
      comp: 'x - - - -',
      bass: '1',
    },
    {
      name: 'rest',
      lead: 'harp',
      dynamic: 'p',
      chords: 'F#m7 | B/F# | F#m7 | B/F# | Dmaj7 | E | Dmaj7 | C#m7',
      melody: `
        . . . C#5 E5 | D#5 - - - - | . . . A4 C#5 | B4 - - - -
        . | . . . G#4 B4 | A4 - - - - | .`,
      bass: '1',
      drums: '.',
    },
    {
      name: 'variation',
      lead: 'vibes',
      chords: 'F#m7 | Dmaj7 | A | E | Bm7 | F#m7 | Dmaj7 | E',
      melody: `
        A5,G#5 F#5 C#5 E5 - | F#5,E5 C#5 A4 C#5 - | E5,D5 C#5 A4 E4 A4 | G#4 - B4 - .
        F#5,E5 D5 B4 A4 B4 | C#5,E5 F#5 A5 E5 - | F#5 A5 C#6 A5 F#5 | G#5 - - - .`,
    },
    {
      name: 'return',
      chords: 'Dmaj7 | Bm7 | F#m7 | E | Dmaj7 | A/C# | Bm7 | C#m7',
      melody: `
        C#5 F#5 G#5 A5 - | F#5 - - E5 F#5 | C#5 - E5 A5 - | G#5 - - B5 -
        A5 F#5 E5 F#5 - | E5 - - C#5 A4 | D5 - B4 F#5 - | E5 - - - .`,
    },
    {
      name: 'close',
      dynamic: 'p',
      chords: 'Dmaj7 | E | F#m | F#m',
      melody: 'C#5 F#5 G#5 A5 - | G#5 - - E5 - | F#5 | .',
      bass: '1',
      comp: 'x',
    },
  ],
}
