sounds:
  - id: duel_hearts
    name: A row of hearts changes
    loudness: -25
    gap: 0.2
    plays: [{instrument: glass_chime, notes: "A5:.07 E5 C6"}]
  - id: duel_challenge
    name: A rival is challenged
    loudness: -21
    varies: 0
    plays:
      - {instrument: brass_horn, notes: "A3:.14 A3 E4:.45"}
      - {instrument: drum_deep, notes: "A1:.28 A1", volume: -4}
  - id: duel_relic
    name: A relic is taken
    loudness: -22
    varies: 0
    plays:
      - {instrument: harp_string, notes: "A4:.06 C#5 E5 A5"}
      - {instrument: glass_chime, notes: "r:.24 E6", volume: -3}
  - id: duel_solved
    name: A puzzle is solved
    loudness: -21
    varies: 0
    plays:
      - {instrument: wood_bar, notes: "C5:.09 E5 G5 C6"}
      - {instrument: glass_chime, notes: "r:.36 E6+G6", volume: -3}
  - id: duel_unsolved
    name: A puzzle is not solved
    loudness: -24
    varies: 0
    plays: [{instrument: wood_bar, notes: "E4:.16 C4"}]

music:
  - id: music_duel
    name: Two at the Table
    mode: duel
    tempo: 96
    sections:
      sizing_up: {chords: Am | Fmaj7 | Am | Esus4 E}
      feint:
        chords: Am | Dm | G | C | F | Dm | Esus4 | E
        tunes:
          lead: >-
            r:.5 E5 C5 E5 A5:1 G5:.5 E5 | F5:1.5 E5:.5 D5:2 | r:.5 D5 B4 D5 G5:1 F5:.5 D5 | E5:1.5 D5:.5 C5:2 |
            r:.5 C5 A4 C5 F5:1 E5:.5 C5 | D5:1 F5 A5 F5 | E5:1.5 B4:.5 A4:1 B4 | G#4:3 r:1 |
          under: C4:4 | D4:2 F4 | B3:4 | C4:2 E4 | A3:4 | A3:2 D4 | B3:4 | B3:3 r:1 |
      parry:
        chords: Am | Dm | G | C | F | Dm | E | Am
        tunes:
          lead: >-
            r:.5 E5 C5 E5 A5:1 G5:.5 E5 | F5:1.5 G5:.5 A5:2 | r:.5 B5 A5 G5 D5:1 E5:.5 F5 | G5:1.5 F5:.5 E5:2 |
            r:.5 A5 G5 F5 C5:1 D5:.5 E5 | F5:1.5 E5:.5 D5:1 A4 | B4:1 E5:.5 D5 B4:1 G#4 | A4:3 r:1 |
          under: A3:2 C4 | D4:4 | D4:2 B3 | C4:4 | C4:2 A3 | F4:2 D4 | E4:2 B3 | C4:3 r:1 |
      circling:
        chords: F | G | Em | Am | Dm | Am | Bb | E
        tunes:
          lead: >-
            A4:1.5 C5:.5 F5:2 | D5:1.5 B4:.5 G4:2 | G4:1.5 B4:.5 E5:2 | C5:3 r:1 |
            D5:1.5 F5:.5 A5:2 | E5:1.5 C5:.5 A4:2 | Bb4:1 D5 F5 D5 | E5:3 r:1 |
          under: F4:2 C4 | B3:4 | E4:2 B3 | A3:3 r:1 | F4:4 | C4:4 | D4:2 Bb3 | G#3:3 r:1 |
    form: [sizing_up, feint, parry, circling, sizing_up, feint, circling, parry]
    layers:
      - lines:
          - {instrument: wood_bar, figure: "1:.5! 5? 8 1? 5 8? 10 5?", lowest: E3, during: [1, 2, 3, 5, 8], volume: -10, pan: -0.35}
          - {instrument: harp_string, figure: "1:.5! 5 10 8? 12 10? 8 5?", lowest: G2, during: [4, 6, 7], volume: -8, pan: -0.35}
          - {instrument: bass_string, figure: "1:1 r:.5 1:.5? 5:1 r", lowest: G1, volume: -4}
          - {instrument: bowed_strings, figure: "all:2", lowest: G3, during: [3, 4, 5, 7, 8], volume: -18, pan: 0.3}
          - {instrument: dulcimer_string, tune: lead, during: [2, 3], volume: -2, pan: 0.2}
          - {instrument: reed_pipe, tune: lead, during: [4], volume: -4, pan: 0.15}
          - {instrument: wood_flute, tune: lead, during: [6, 8], volume: -3, pan: 0.15}
          - {instrument: solo_fiddle, tune: lead, during: [7], volume: -4, pan: 0.2}
      - enters: 0.35
        lines:
          - {instrument: drum_hand, figure: "A2:1! A3:.5? A2 r A3? E3 A3? | A2:1! A3:.5? A2 r E3 A3:.25? A3? E3:.5 |", volume: -4, pan: -0.15}
          - {instrument: seed_shaker, figure: "A7:.5? A7 A7? A7:.25 A7?", volume: -19, pan: 0.5}
          - {instrument: lute_string, figure: "r:1 all:1.5 all:.5? r:1", lowest: A3, volume: -11, pan: 0.4}
      - enters: 0.75
        lines:
          - {instrument: brass_horn, tune: under, volume: -4, pan: -0.25}
          - {instrument: short_strings, figure: "1:.25! 1? 1? 1! 1? 1? 5 1?", lowest: C3, volume: -8, pan: 0.3}
          - {instrument: drum_deep, figure: "A1:.5 A1:1.5?", volume: -2}

  - id: music_duel_candles
    name: By Candlelight
    mode: duel
    tempo: 174
    beats: 6
    sections:
      shuffle: {chords: Bm | Gmaj7 | Bm | F#m7}
      wager:
        chords: Bm | A | G | D | Em | Bm | G | F#
        tunes:
          lead: >-
            F#5:2 D5:1 B4:2 D5:1 | E5:2 C#5:1 A4:3 | B4:1 D5 G5 F#5:2 E5:1 | F#5:5 r:1 |
            G5:2 E5:1 B4:2 E5:1 | F#5:2 D5:1 B4:3 | G4:1 B4 D5 E5:2 D5:1 | C#5:5 r:1 |
          under: B3:6 | C#4:3 E4 | D4:6 | A3:3 D4 | E4:6 | D4:3 F#4 | D4:3 B3 | A#3:5 r:1 |
      bluff:
        chords: Bm | A | G | D | Em | G | F#m | Bm
        tunes:
          lead: >-
            F#5:2 D5:1 B4:2 D5:1 | E5:2 F#5:1 A5:3 | B5:1 A5 G5 D5:2 G5:1 | A5:3 F#5:2 r:1 |
            G5:2 F#5:1 E5:2 B4:1 | D5:2 E5:1 D5:2 B4:1 | C#5:2 F#5:1 C#5:2 A4:1 | B4:5 r:1 |
          under: D4:6 | C#4:6 | B3:3 D4 | F#4:6 | E4:3 G4 | D4:6 | C#4:3 A3 | B3:5 r:1 |
      reveal:
        chords: D | A | Em | Bm | G | D | Em | F#sus4 F#
        tunes:
          lead: >-
            A4:3 D5:2 E5:1 | E5:5 C#5:1 | B4:3 E5:2 F#5:1 | F#5:5 r:1 |
            G5:3 D5:2 G5:1 | A5:3 F#5:2 D5:1 | E5:2 G5:1 E5:2 D5:1 | C#5:3 A#4:2 r:1 |
          under: F#4:6 | E4:3 C#4 | G3:3 B3 | D4:6 | B3:6 | A3:3 D4 | B3:6 | B3:3 C#4:2 r:1 |
    form: [shuffle, wager, bluff, reveal, bluff, shuffle, reveal, wager, bluff]
    layers:
      - lines:
          - {instrument: lute_string, figure: "1:1! 5? 10 8? 10? 5?", lowest: G2, during: [1, 2, 3, 5, 8, 9], volume: -9, pan: -0.35}
          - {instrument: harp_string, figure: "1:1! 5 8 10 12 10?", lowest: G2, during: [4, 6, 7], volume: -8, pan: -0.35}
          - {instrument: bass_string, figure: "1:2 r:1 5:2? r:1", lowest: G1, volume: -4}
          - {instrument: bowed_strings, figure: "all:3", lowest: F#3, during: [3, 4, 6, 7, 9], volume: -18, pan: 0.3}
          - {instrument: reed_pipe, tune: lead, during: [2, 3], volume: -4, pan: 0.15}
          - {instrument: solo_fiddle, tune: lead, during: [4, 9], volume: -4, pan: 0.2}
          - {instrument: glass_chime, tune: lead, during: [5], volume: -3, pan: 0.3}
          - {instrument: wood_flute, tune: lead, during: [7], volume: -3, pan: 0.15}
          - {instrument: wood_bar, tune: lead, during: [8], volume: -1, pan: 0.25}
      - enters: 0.35
        lines:
          - {instrument: drum_hand, figure: "B2:2! F#3:1? B2 F#3? F#3 | B2:2! F#3:1? F#3 F#3:.5? F#3? B2:1 |", volume: -4, pan: -0.15}
          - {instrument: seed_shaker, figure: "A7:1 A7? A7?", volume: -19, pan: 0.5}
          - {instrument: short_strings, figure: "r:1 all? r all r:2", lowest: A3, volume: -10, pan: 0.4}
      - enters: 0.75
        lines:
          - {instrument: brass_horn, tune: under, volume: -4, pan: -0.25}
          - {instrument: short_strings, figure: "1:1! 1:.5? 1? 1:1 5 1? 1?", lowest: C3, volume: -8, pan: 0.3}
          - {instrument: drum_deep, figure: "B1:1 B1:2?", volume: -2}
