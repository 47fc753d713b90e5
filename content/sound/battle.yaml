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

  - id: music_battle_ford
    name: Across the Ford
    mode: battle
    tempo: 144
    beats: 3
    sections:
      scouts: {chords: Dm | Dm | C | C | Bbmaj7 | Bbmaj7 | Asus4 | Am}
      bank:
        chords: Dm | Dm | C | Am | Dm | F | G | G | Bb | F | Gm | Dm | Bb | C | Dm | Dm
        tunes:
          lead: >-
            D5:1.5 E5:.5 F5:1 | A5:2 F5:1 | G5:1.5 F5:.5 E5:1 | E5:2 A4:1 |
            D5:1.5 E5:.5 F5:1 | A5:2 C5:1 | B4:1.5 C5:.5 D5:1 | D5:2 r:1 |
            F5:1.5 G5:.5 F5:1 | C5:2 A4:1 | Bb4:1 D5 G5 | F5:2 D5:1 |
            D5:1.5 C5:.5 Bb4:1 | C5 G4 E5 | D5:3 | r:3 |
          under: A3:3 | D4 | C4 | C4:2 E4:1 | F4:3 | C4 | D4 | B3 | D4 | C4 | Bb3 | A3 | F3 | G3 | A3 | D4:2 r:1 |
      water:
        chords: F | F | C | C | Gm | Gm | Dm | Dm | F | C | G | G | Bb | Gm | Asus4 | A
        tunes:
          lead: >-
            A4:3 | C5:2 F5:1 | E5:3 | G4:2 r:1 | Bb4:3 | D5:2 G5:1 | F5:3 | A4:2 r:1 |
            C5:1 F5 A5 | G5:2 E5:1 | D5 G5 A5 | B5:2 r:1 | Bb5:1.5 A5:.5 F5:1 | G5:2 D5:1 | E5:3 | C#5:2 r:1 |
          under: F4:3 | A4 | G4 | E4 | D4 | Bb3 | D4 | F4 | A4 | E4 | B3 | D4 | F4 | D4 | D4 | E4:2 r:1 |
    form: [scouts, bank, water, bank, scouts, water, bank]
    layers:
      - lines:
          - {instrument: harp_string, figure: "1:.5! 5? 8 10? 8 5?", lowest: G2, during: [1, 3, 5, 6], volume: -9, pan: -0.35}
          - {instrument: lute_string, figure: "1:1! 5+10? 5+10:.5? 8?", lowest: G2, during: [2, 4, 7], volume: -7, pan: -0.35}
          - {instrument: bass_string, figure: "1:2 5:1?", lowest: G1, volume: -5}
          - {instrument: bowed_strings, figure: "all:3", lowest: F3, during: [1, 3, 4, 5, 6, 7], volume: -17, pan: 0.3}
          - {instrument: solo_fiddle, tune: lead, during: [2, 7], volume: -3, pan: 0.2}
          - {instrument: wood_flute, tune: lead, during: [3], volume: -3, pan: 0.15}
          - {instrument: dulcimer_string, tune: lead, during: [4], volume: -1, pan: 0.25}
          - {instrument: reed_pipe, tune: lead, during: [6], octaves: -1, volume: -3, pan: 0.15}
      - enters: 0.35
        lines:
          - {instrument: drum_deep, figure: "D2:3 | D2:2 A1:1? |", volume: -1}
          - {instrument: drum_snare, figure: "r:1 G3 G3:.5? G3? | r:1 G3:.5 G3:.25? G3? G3:1 |", volume: -9, pan: 0.2}
          - {instrument: short_strings, figure: "1:1! 1:.5? 5? 8:1", lowest: C3, volume: -7, pan: 0.35}
      - enters: 0.75
        lines:
          - {instrument: brass_horn, tune: under, volume: -2, pan: -0.2}
          - {instrument: brass_horn, figure: "1+5:1.5 1+5:.5? 1+5:1?", lowest: F2, volume: -8, pan: 0.2}
          - {instrument: drum_hand, figure: "A2:.5! D3? D3? A2 D3? D3", volume: -5, pan: -0.3}
