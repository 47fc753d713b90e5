music:
  - id: music_camp
    name: Embers
    mode: camp
    tempo: 72
    sections:
      dusk: {chords: Am | Fmaj7 | Am | Esus4 E}
      tale:
        chords: Am | C | G | Am | F | C | Dm | E
        tunes:
          lead: >-
            A4:1.5 B4:.5 C5:1 E5 | G5:2 E5:1.5 D5:.5 | D5:1 B4 G4:1.5 B4:.5 | A4:3 r:1 |
            A4:1 C5 F5:1.5 E5:.5 | E5:2 C5:1 G4 | A4:1.5 D5:.5 F5:1 D5 | B4:3 r:1 |
      morrow:
        chords: F | G | C | Am | Dm | Am | E | Am
        tunes:
          lead: >-
            C5:1 F5 A5:2 | G5:1.5 F5:.5 D5:2 | E5:1 G5 E5:1.5 D5:.5 | C5:3 r:1 |
            D5:1.5 E5:.5 F5:1 D5 | C5:1.5 B4:.5 A4:2 | B4:1 G#4 E4 G#4 | A4:3 r:1 |
    form: [dusk, tale, morrow, dusk, morrow]
    layers:
      - lines:
          - {instrument: lute_string, figure: "1:1! 5:.5 8 10:1 8:.5? 5?", lowest: E2, volume: -6, pan: -0.3}
          - {instrument: bass_string, figure: "1:4", lowest: A1, during: [2, 3, 5], volume: -6}
          - {instrument: bowed_strings, figure: "all:2", lowest: E3, during: [3, 5], volume: -18, pan: 0.3}
          - {instrument: wood_flute, tune: lead, during: [2, 3], volume: -4, pan: 0.15}
          - {instrument: solo_fiddle, tune: lead, during: [5], volume: -5, pan: 0.2}
          - {instrument: dulcimer_string, figure: "r:2 10:1 8 | r:4", lowest: E4, during: [1, 4], volume: -9, pan: 0.4}
