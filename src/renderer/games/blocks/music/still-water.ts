import type { Piece } from '#engine/audio/music/piece'

/** Zen and the puzzles have this piece. Its theme rises by step from a held note, and rests after each phrase. */
export const STILL_WATER: Piece = {
  id: 'still-water',
  key: 'Eb major',
  tempo: 60,
  beatsPerBar: 4,
  echoBeats: 0.75,
  reverb: 0.6,
  trims: [3.6, 3.9, 4.2, 4.4],
  band: {
    melody: 'electricPiano',
    bass: 'softBass',
    comp: 'pad',
    arpeggio: 'harp',
    counter: 'strings',
    double: 'musicBox',
  },
  lines: {
    bass: '1 - - - | 1 - - 5',
    comp: 'x',
    arpeggio: 'a c d . . c . . | a b d . e . . .',
    counter: '. . d - | - - c b | . . d - | . b c d',
    pulse: '. z . z',
    drums: 'k . . k . . r .',
    drive: '. b . b',
  },
  sections: [
    {
      name: 'opening',
      dynamic: 'p',
      chords: 'Ebmaj7 | Abmaj7 | Ebmaj7 | Bbsus',
      melody: '. | . . C5 G5 | F5 - - - | . . . G4',
    },
    {
      name: 'theme',
      dynamic: 'mp',
      chords: 'Ebmaj7 | Abmaj7 | Gm7 | Cm7 | Fm7 | Eb/G | Abmaj7 | Bbsus Bb',
      melody: `
        Bb4 - -,C5 D5,G5 | G5 - Eb5 - | F5 - -,D5 Bb4 | C5 - . .
        Ab4 - -,Bb4 C5,F5 | Eb5 - Bb4 - | C5 -,Eb5 G5 Eb5 | F5 - - .`,
    },
    {
      name: 'answer',
      chords: 'Ebmaj7 | Abmaj7 | Bb/D | Cm7 | Abmaj7 | Gm7 | Fm7 Bb7 | Eb',
      melody: `
        Bb4 - -,C5 D5,G5 | G5 - C6 - | Bb5 - -,G5 F5 | G5 - . .
        Eb5 - -,F5 G5,C5 | D5 - Bb4 - | C5 Ab4 F4 Bb4,Ab4 | G4 - - .`,
    },
    {
      name: 'minor',
      lead: 'flute',
      dynamic: 'mp',
      chords: 'Cm7 | Gm7 | Abmaj7 | Eb | Cm7 | F | Abmaj7 | Bb',
      melody: `
        . G5 Eb5,D5 C5 | D5 - - . | . Eb5 C5,Bb4 G4 | Bb4 - - .
        . G5 Bb5,G5 Eb5 | F5 - A5 - | G5 - Eb5 C5 | D5 - - .`,
      arpeggio: 'a . c b . . d .',
    },
    {
      name: 'far away',
      lead: 'flute',
      chords: 'Dbmaj7 | Ab/C | Bbm7 | Eb | Dbmaj7 | Cm7 | Fm7 | Bbsus',
      melody: `
        F5 - Ab5 C6 | C6 - Ab5 Eb5 | F5 - -,Eb5 Db5 | Bb4 - - .
        Ab4 C5 F5 - | G5 - Eb5 - | Ab5 -,G5 F5 C5 | Eb5 - - .`,
    },
    {
      name: 'rest',
      lead: 'bell',
      dynamic: 'p',
      chords: 'Ebmaj7 | F/Eb | Ebmaj7 | F/Eb | Cm7 | Gm7 | Abmaj7 | Bbsus',
      melody: `
        . . G5 - | A5 - - - | . . D5 - | C5 - - -
        . | . Bb4 D5 F5 | G5 - - - | .`,
      bass: '1',
      drums: '.',
    },
    {
      name: 'variation',
      lead: 'guitar',
      chords: 'Eb | Abmaj7 | Gm7 | Cm7 | Fm7 | Gm7 | Abmaj7 | Bb',
      melody: `
        Bb4,G4 Bb4,C5 Eb5 -,G5 | G5,Eb5 C5,Eb5 G5 . | F5,D5 Bb4,D5 F5 -,D5 | Eb5 C5 . .
        Ab4,F4 Ab4,C5 F5 -,Eb5 | D5,Bb4 D5,F5 G5 . | Eb5,C5 Eb5,G5 C6 G5 | F5 - D5 .`,
    },
    {
      name: 'return',
      chords: 'Cm7 | Abmaj7 | Bb | Eb/G | Abmaj7 | Abm6 | Eb/Bb | Bb7sus',
      melody: `
        Bb4 - -,C5 D5,G5 | G5 - Eb5 - | F5 - -,G5 Bb5 | Bb5 - G5 .
        C6 - -,Bb5 G5,Eb5 | F5 - Cb5 - | Bb4 -,Eb5 G5 Eb5 | F5 - - .`,
    },
    {
      name: 'close',
      dynamic: 'p',
      chords: 'Abmaj7 | Fm7 Bb7sus | Eb | Eb',
      melody: 'Eb5 - C5 - | Ab4 - Bb4 F5 | Eb5 | .',
      bass: '1',
    },
  ],
}
