music:
  - id: music_title
    name: The Shrine on the Hill
    mode: title
    tempo: 100
    beats: 3
    sections:
      opening: {chords: D | G | D | Asus4}
      call:
        chords: D | Bm | G | A | D | Bm | Em | A
        tunes:
          lead: >-
            D5:2 A4:1 | D5 E5 F#5 | G5:1.5 F#5:.5 D5:1 | E5:3 |
            F#5:2 A5:1 | B5:1.5 A5:.5 F#5:1 | G5 F#5 E5 | E5:2 r:1 |
          under: F#4:3 | F#4:2 D4:1 | B3:2 D4:1 | C#4 D4 E4 | D4:3 | D4:2 F#4:1 | E4:2 G4:1 | A4 G4 E4 |
      answer:
        chords: D | Bm | G | D | Em | G | A | D
        tunes:
          lead: >-
            D5:2 A4:1 | D5 E5 F#5 | B5:1.5 A5:.5 G5:1 | A5:2 F#5:1 |
            G5:1.5 F#5:.5 E5:1 | D5 B4 D5 | E5:1.5 D5:.5 C#5:1 | D5:2.5 r:.5 |
          under: F#4:3 | D4:3 | D4:2 B3:1 | F#4:2 D4:1 | B3:3 | G3:2 B3:1 | A3:2 E4:1 | F#4:2.5 r:.5 |
      far:
        chords: Bm | F#m | G | D | C | G | Em | A
        tunes:
          lead: >-
            B4:1 D5 F#5 | C#5:2 A4:1 | B4 D5 G5 | F#5:3 |
            E5:1.5 G5:.5 E5:1 | D5:1.5 B4:.5 G4:1 | B4 E5 D5 | C#5:2 r:1 |
    form: [opening, call, answer, far, answer, far, call, answer]
    layers:
      - lines:
          - {instrument: harp_string, figure: "1:.5! 5 8 10 8 5?", lowest: G2, volume: -8, pan: -0.35}
          - {instrument: bowed_strings, figure: "all:3", lowest: F#3, during: [3, 4, 5, 6, 7, 8], volume: -15, pan: 0.25}
          - {instrument: bass_string, figure: "1:3", lowest: A1, during: [2, 3, 4, 5, 7, 8], volume: -4}
          - {instrument: wood_flute, tune: lead, during: [2, 3, 7, 8], volume: -2, pan: 0.1}
          - {instrument: solo_fiddle, tune: lead, during: [4, 5], volume: -3, pan: 0.2}
          - {instrument: glass_chime, tune: lead, during: [6], volume: -3, pan: 0.3}
          - {instrument: brass_horn, tune: under, during: [5, 7, 8], volume: -8, pan: -0.2}
          - {instrument: glass_chime, figure: "r:1 12 15 | r:3 | r:1 15 12 | r:3", lowest: G3, during: [1], volume: -9, pan: 0.4}
          - {instrument: drum_deep, figure: "D2:3 | r:2 D2:1? |", during: [7, 8], volume: -8}
