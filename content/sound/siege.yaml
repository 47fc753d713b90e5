music:
  - id: music_siege_gate
    name: Hold the Gate
    mode: siege
    tempo: 108
    sections:
      watch:
        chords: Dm | C | Bb | C | Dm | F | Gm | Am
        tunes:
          calm: >-
            A4:1 D5 F5:1.5 E5:.5 | E5:2 C5 | D5:1 F5 D5 Bb4 | C5:3 r:1 |
            A4:1 D5 F5:1.5 G5:.5 | A5:2 F5 | G5:1.5 F5:.5 D5:1 Bb4 | A4:3 r:1 |
          war: >-
            D4:1.5 A3:.5 D4 E4 F4:1 | E4:1.5 C4:.5 G4:2 | F4:1.5 D4:.5 Bb3 C4 D4:1 | E4:3 r:1 |
            D4:1.5 A3:.5 D4 E4 F4:1 | A4:1.5 F4:.5 C5:2 | Bb4:1.5 A4:.5 G4:1 D4 | E4:3 r:1 |
      stand:
        chords: Dm | C | Bb | F | Gm | Dm | Bb C | Dm
        tunes:
          calm: >-
            A4:1 D5 F5:1.5 E5:.5 | G5:2 E5 | F5:1 Bb5 A5 G5 | A5:3 F5:1 |
            G5:1.5 F5:.5 D5:2 | F5:1.5 E5:.5 D5:1 A4 | Bb4 D5 C5 E5 | D5:3 r:1 |
          war: >-
            D4:1.5 A3:.5 D4 E4 F4:1 | G4:1.5 E4:.5 C5:2 | D5:1.5 C5:.5 Bb4:1 F4 | A4:3 r:1 |
            Bb4:1.5 A4:.5 G4:2 | A4:1.5 F4:.5 D4:2 | D4:1 F4 G4 E4 | D4:3 r:1 |
      sun:
        chords: F | C | G | Dm | Bb | F | Gm | Asus4 A
        tunes:
          calm: >-
            C5:2 F5:1 A5 | G5:3 E5:1 | D5:1.5 B4:.5 D5:1 G5 | F5:3 r:1 |
            F5:2 D5:1 Bb4 | C5:3 A4:1 | Bb4:1.5 C5:.5 D5:1 G5 | D5:2 C#5:1 r |
          war: >-
            A4:3 F4:.5 A4 | G4:3 E4:.5 G4 | B4:2 G4 | A4:3 r:1 |
            Bb4:3 F4:.5 Bb4 | C5:3 A4:.5 C5 | D5:2 Bb4 | A4:3 r:1 |
      lull: {chords: Bbmaj7 | F | Gm7 | Asus4}
    form: [watch, stand, sun, stand, lull, watch, sun, stand, lull]
    layers:
      - lines:
          - {instrument: harp_string, figure: "1:.5! 5 8 5? 10 5? 8 5?", lowest: G2, volume: -9, pan: -0.35}
          - {instrument: bowed_strings, figure: "all:2", lowest: F3, during: [2, 3, 4, 5, 7, 8], volume: -17, pan: 0.3}
          - {instrument: bass_string, figure: "1:1.5 1:.5? 1:2", lowest: A1, volume: -5}
      - leaves: 0.55
        lines:
          - {instrument: wood_flute, tune: calm, during: [1, 2, 7], volume: -3, pan: 0.15}
          - {instrument: reed_pipe, tune: calm, during: [3, 8], volume: -4, pan: 0.2}
          - {instrument: dulcimer_string, tune: calm, during: [4, 6], volume: -2, pan: 0.25}
          - {instrument: glass_chime, figure: "r:1 10 8 5 | r:4", lowest: G4, during: [5, 9], volume: -10, pan: 0.4}
      - enters: 0.4
        lines:
          - {instrument: short_strings, figure: "1:.5! 1? 5? 1! 1? 5? 8 5?", lowest: C3, volume: -6, pan: 0.35}
          - {instrument: drum_deep, figure: "D2:1.5 D2:1.5? D2:1 | D2:1.5 D2:1.5? A1:.5? A1 |", volume: 0}
          - {instrument: drum_hand, figure: "r:.5 A3? D3:1 r:.5 A3? D3 A3?", volume: -6, pan: -0.25}
          - {instrument: seed_shaker, figure: "A7:.5? A7", volume: -19, pan: 0.5}
      - enters: 0.75
        lines:
          - {instrument: brass_horn, tune: war, volume: 0, pan: -0.1}
          - {instrument: solo_fiddle, tune: war, octaves: 1, during: [3, 4, 7, 8], volume: -7, pan: 0.3}
          - {instrument: brass_horn, figure: "1+5:3 r:1", lowest: F2, during: [5, 9], volume: -4, pan: -0.2}
          - {instrument: drum_snare, figure: "r:1 G3:.75 G3:.25? r:1 G3 | r:1 G3:.75 G3:.25? r:.5 G3:.25? G3? G3:.5 G3 |", volume: -10, pan: 0.15}

  - id: music_siege_walls
    name: Smoke Beyond the Walls
    mode: siege
    tempo: 216
    beats: 6
    sections:
      smoke:
        chords: Am | G | Am | Em | F | C | Dm | Em
        tunes:
          calm: >-
            E5:3 A4:2 C5:1 | D5:3 B4:2 G4:1 | A4:2 C5:1 E5:2 A5:1 | G5:3 E5:2 r:1 |
            F5:3 A5:2 F5:1 | E5:3 C5:2 E5:1 | D5:2 E5:1 F5:2 D5:1 | B4:5 r:1 |
          war: >-
            A3:2 A3:1 E4:3 | D4:2 B3:1 G3:3 | A3:2 C4:1 E4:2 A4:1 | G4:5 r:1 |
            A4:2 A4:1 F4:3 | G4:2 E4:1 C4:3 | D4:2 F4:1 A4:2 F4:1 | E4:5 r:1 |
      sally:
        chords: Am | G | F | C | Dm | Am | G | Am
        tunes:
          calm: >-
            E5:3 A4:2 C5:1 | D5:3 G5:2 B5:1 | A5:3 F5:2 A5:1 | G5:5 E5:1 |
            F5:2 E5:1 D5:2 F5:1 | E5:2 C5:1 A4:2 C5:1 | B4:2 D5:1 B4:2 G4:1 | A4:5 r:1 |
          war: >-
            A3:2 A3:1 E4:3 | D4:2 G4:1 B4:3 | C5:2 A4:1 F4:2 A4:1 | G4:5 r:1 |
            A4:2 F4:1 D4:3 | E4:2 C4:1 A3:3 | B3:2 D4:1 G4:2 B3:1 | A3:5 r:1 |
      banners:
        chords: C | G | D | Am | F | G | Esus4 | E
        tunes:
          calm: G5:6 | D5:3 B4 | A4:3 D5:2 F#5:1 | E5:5 r:1 | C5:3 F5 | D5:3 G5 | E5:6 | B4:5 r:1 |
          war: E4:3 G4 | B4:5 G4:1 | A4:3 F#4 | E4:5 r:1 | F4:3 A4 | B4:3 D5 | B4:3 A4 | G#4:5 r:1 |
      breath: {chords: Fmaj7 | C | Dm7 | Am | Fmaj7 | C | Dm7 | Em}
    form: [smoke, sally, banners, sally, breath, smoke, banners, sally, breath]
    layers:
      - lines:
          - {instrument: lute_string, figure: "1:1! 5? 8? 10 8? 5?", lowest: G2, volume: -8, pan: -0.35}
          - {instrument: bowed_strings, figure: "all:6", lowest: G3, during: [2, 3, 4, 5, 7, 8], volume: -16, pan: 0.3}
          - {instrument: bass_string, figure: "1:3 1:3?", lowest: A1, volume: -5}
      - leaves: 0.55
        lines:
          - {instrument: solo_fiddle, tune: calm, during: [1, 2, 7], volume: -4, pan: 0.2}
          - {instrument: wood_flute, tune: calm, during: [3, 4, 8], volume: -3, pan: 0.15}
          - {instrument: harp_string, tune: calm, during: [6], volume: -2, pan: 0.25}
          - {instrument: wood_bar, figure: "r:3 10:2 8:1 | 5:3 r |", lowest: E4, during: [5, 9], volume: -7, pan: 0.4}
      - enters: 0.4
        lines:
          - {instrument: short_strings, figure: "1:1! 1? 1? 5 1? 8?", lowest: C3, volume: -6, pan: 0.35}
          - {instrument: drum_deep, figure: "A1:3 A1:3? | A1:2 A1:1? E2:2 E2:1? |", volume: 0}
          - {instrument: drum_hand, figure: "r:2 A3:1? E3 A3? A3?", volume: -6, pan: -0.25}
          - {instrument: seed_shaker, figure: "A7:1 A7? A7?", volume: -19, pan: 0.5}
      - enters: 0.75
        lines:
          - {instrument: brass_horn, tune: war, volume: 0, pan: -0.1}
          - {instrument: reed_pipe, tune: war, octaves: 1, during: [3, 4, 7, 8], volume: -8, pan: 0.3}
          - {instrument: brass_horn, figure: "1+5:5 r:1", lowest: F2, during: [5, 9], volume: -4, pan: -0.2}
          - {instrument: drum_snare, figure: "r:3 G3:2 G3:1? | r:2 G3:.5? G3? G3:1 G3? G3? |", volume: -10, pan: 0.15}
