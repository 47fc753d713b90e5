music:
  - id: music_battle
    name: Banners in the Wind
    mode: battle
    tempo: 104
    sections:
      muster: {chords: Em | Em | Cmaj7 | Dsus4 D}
      advance:
        chords: Em | D | G | A | Em | C | Am | Bm
        tunes:
          lead: >-
            E4:.75 E4:.25 G4:.5 A4 B4:2 | A4:.75 B4:.25 A4:.5 F#4 D4:2 | G4:.75 G4:.25 B4:.5 C5 D5:2 | C#5:1 B4:.5 C#5 A4:1.5 r:.5 |
            B4:1 E5:1.5 D5:.5 B4:1 | C5:1.5 B4:.5 G4:1 E4 | A4:.75 B4:.25 C5:.5 B4 A4:1 E4 | F#4:3 r:1 |
          over: B4:4 | D5:2 F#5 | G5:4 | E5:3 r:1 | G5:4 | E5:2 G5 | E5:2 C5 | D5:3 r:1 |
      charge:
        chords: Em | D | G | C | Am | Em | C D | Em
        tunes:
          lead: >-
            E4:.75 E4:.25 G4:.5 A4 B4:2 | A4:.75 B4:.25 A4:.5 F#4 D5:2 | B4:.75 C5:.25 D5:.5 E5 D5:1 B4 | E5:3 r:1 |
            E5:1.5 D5:.5 C5:1 A4 | B4:1.5 A4:.5 G4:1 E4 | G4:.75 A4:.25 G4:1 F#4 D4 | E4:3 r:1 |
          over: G5:4 | F#5:4 | G5:2 D5 | G5:3 r:1 | A5:4 | G5:4 | E5:2 D5 | B4:3 r:1 |
      heights:
        chords: C | G | Am | Em | C | G | Am | Bsus4 B
        tunes:
          lead: >-
            G4:2 C5:1 E5 | D5:3 B4:1 | C5:1.5 B4:.5 A4:1 C5 | B4:3 r:1 |
            G4:2 C5:1 E5 | G5:2 D5 | E5:1.5 D5:.5 C5:1 A4 | B4:3 r:1 |
          over: E5:4 | G5:4 | E5:4 | G5:3 r:1 | E5:2 G5 | B5:4 | A5:2 E5 | E5:2 D#5:1 r |
    form: [muster, advance, charge, heights, charge, muster, heights, advance, charge]
    layers:
      - lines:
          - {instrument: lute_string, figure: "1:.5! 5? 8 5? 10 8? 5 8?", lowest: E2, volume: -9, pan: -0.35}
          - {instrument: bass_string, figure: "1:1.5 1:.5? 5:1 1?", lowest: G1, volume: -5}
          - {instrument: bowed_strings, figure: "all:2", lowest: G3, during: [1, 4, 5, 6, 7, 9], volume: -17, pan: 0.3}
          - {instrument: reed_pipe, tune: lead, during: [2, 3, 9], volume: -3, pan: 0.15}
          - {instrument: wood_flute, tune: lead, during: [4], volume: -2, pan: 0.15}
          - {instrument: solo_fiddle, tune: lead, during: [5, 7], volume: -3, pan: 0.2}
          - {instrument: dulcimer_string, tune: lead, during: [8], volume: -1, pan: 0.25}
      - enters: 0.35
        lines:
          - {instrument: drum_snare, figure: "G3:1 G3:.5? G3:.25? G3? G3:1 G3:.5? G3? | G3:1 G3:.75? G3:.25? G3:.5 G3? G3:1 |", volume: -9, pan: 0.2}
          - {instrument: drum_deep, figure: "E2:2 B1:2?", volume: -1}
          - {instrument: short_strings, figure: "r:.5 all:.5? r:.5 all:.5", lowest: G3, during: [3, 4, 5, 7, 8, 9], volume: -12, pan: 0.35}
      - enters: 0.75
        lines:
          - {instrument: brass_horn, tune: lead, octaves: -1, volume: -3, pan: -0.2}
          - {instrument: solo_fiddle, tune: over, volume: -9, pan: 0.4}
          - {instrument: short_strings, figure: "1:.5! 1:.25? 1? 1:.5 1?", lowest: B2, volume: -8, pan: -0.3}
          - {instrument: drum_deep, figure: "r:1.5 B1:.5? r:1 G2:.5? E2", volume: -4, pan: -0.15}
