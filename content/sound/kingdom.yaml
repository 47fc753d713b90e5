music:
  - id: music_kingdom_fields
    name: Fields to the Horizon
    mode: kingdom
    tempo: 84
    sections:
      home:
        chords: G | D | Em | C | G | Am | C | D
        tunes:
          lead: >-
            B4:1.5 D5:.5 G5:2 | F#5:1 E5:.5 D5 A4:2 | B4:1 E5 G5 F#5:.5 G5 | E5:3 r:1 |
            D5:1.5 B4:.5 G4:1 B4 | C5 E5 A5:1.5 G5:.5 | E5:1.5 D5:.5 C5:1 E5 | D5:3 r:1 |
      hearth:
        chords: G | D | Em | Bm | C | G | Am D | G
        tunes:
          lead: >-
            B4:1.5 D5:.5 G5:2 | A5:1 G5:.5 F#5 D5:2 | E5:1 G5 B5 A5:.5 G5 | F#5:3 D5:1 |
            E5:1.5 G5:.5 E5:1 C5 | D5:1.5 B4:.5 G4:1 B4 | C5:1.5 B4:.5 A4:1 F#4 | G4:3 r:1 |
      river:
        chords: Em | C | G | D | Em | Am | F | D
        tunes:
          lead: >-
            r:1 G4:.5 A4 B4:2 | r:1 C5:.5 D5 E5:2 | D5:1.5 C5:.5 B4:1 G4 | A4:3 r:1 |
            r:1 B4:.5 D5 E5:2 | r:1 E5:.5 D5 C5:2 | A4:1 C5 F5 E5 | D5:3 r:1 |
      still: {chords: Cmaj7 | G | Am7 | Dsus4 D}
    form: [still, home, hearth, river, still, home, river, hearth]
    layers:
      - lines:
          - {instrument: harp_string, figure: "1:.5! 5 8 10 12 10? 8 5?", lowest: G2, during: [1, 2, 3, 5, 8], volume: -8, pan: -0.35}
          - {instrument: lute_string, figure: "1:1 5:.5 10:1 8:.5 5:1?", lowest: G2, during: [4, 6, 7], volume: -7, pan: -0.3}
          - {instrument: bass_string, figure: "1:2 1:2?", lowest: A1, during: [2, 3, 4, 6, 7, 8], volume: -5}
          - {instrument: bowed_strings, figure: "all:2", lowest: G3, during: [3, 5, 7, 8], volume: -17, pan: 0.3}
          - {instrument: wood_flute, tune: lead, during: [2, 3, 7], volume: -3, pan: 0.15}
          - {instrument: reed_pipe, tune: lead, during: [4], volume: -4, pan: 0.2}
          - {instrument: dulcimer_string, tune: lead, during: [6], volume: -2, pan: 0.25}
          - {instrument: solo_fiddle, tune: lead, during: [8], volume: -4, pan: 0.2}
          - {instrument: glass_chime, figure: "r:2 12:.5 10 8:1 | r:4", lowest: G4, during: [1, 5], volume: -11, pan: 0.4}
      - enters: 0.4
        lines:
          - {instrument: drum_hand, figure: "G2:1.5! G2:.5? D3:1 D3:.5? D3? | G2:1.5! G2:.5? D3 G2? D3:1 |", volume: -3, pan: -0.15}
          - {instrument: seed_shaker, figure: "r:.5 A7", volume: -19, pan: 0.5}
          - {instrument: short_strings, figure: "1:1 1:.5? 5? 1:1 5:1?", lowest: D3, volume: -6, pan: 0.3}
      - enters: 0.8
        lines:
          - {instrument: drum_deep, figure: "G1:2 G1:1.5? G1:.5?", volume: -1}
          - {instrument: brass_horn, figure: "1+5:1.5 1+5:.5? 1+5:2", lowest: D3, volume: -9, pan: -0.3}
          - {instrument: drum_snare, figure: "r:1 G3 r G3:.25? G3? G3:.5", volume: -14, pan: 0.2}

  - id: music_kingdom_roads
    name: The Long Roads
    mode: kingdom
    tempo: 186
    beats: 6
    sections:
      setting_out:
        chords: D | C | G | D | Bm | G | Em | A
        tunes:
          lead: >-
            A4:2 D5:1 F#5:2 D5:1 | E5:2 G5:1 E5 D5 C5 | B4:2 D5:1 G5:2 F#5:1 | F#5:3 D5:2 r:1 |
            F#5:2 D5:1 B4 C#5 D5 | D5:2 B4:1 G4:2 B4:1 | E5:2 F#5:1 G5 F#5 E5 | E5:5 r:1 |
      coming_home:
        chords: D | C | G | Bm | G | D | C | D
        tunes:
          lead: >-
            A4:2 D5:1 F#5:2 A5:1 | G5:2 E5:1 C5 D5 E5 | D5:2 G5:1 B5:2 A5:1 | F#5:5 r:1 |
            G5:2 F#5:1 D5:2 B4:1 | A4:2 D5:1 F#5 E5 D5 | E5:2 C5:1 G4:2 C5:1 | D5:5 r:1 |
      pass:
        chords: Bm | G | D | A | Bm | G | Em | Asus4 A
        tunes:
          lead: >-
            F#4:3 B4 | D5:5 B4:1 | A4:3 F#4:2 A4:1 | E4:5 r:1 |
            F#4:3 B4:2 C#5:1 | D5:3 G5:2 F#5:1 | E5:3 B4 | D5:3 C#5:2 r:1 |
      camp: {chords: Gmaj7 | D | Em7 | Bm | Gmaj7 | D | C | Asus4}
    form: [setting_out, coming_home, pass, coming_home, camp, pass, setting_out, coming_home, camp]
    layers:
      - lines:
          - {instrument: lute_string, figure: "1:1! 5? 8 10 8? 5", lowest: G2, during: [1, 2, 4, 7, 8], volume: -9, pan: -0.35}
          - {instrument: harp_string, figure: "1:1 5 8 10 12:2", lowest: G2, during: [3, 5, 6, 9], volume: -7, pan: -0.3}
          - {instrument: bass_string, figure: "1:3 5:3?", lowest: G1, during: [2, 3, 4, 6, 7, 8], volume: -5}
          - {instrument: bowed_strings, figure: "all:3", lowest: F#3, during: [3, 4, 5, 6, 8], volume: -17, pan: 0.3}
          - {instrument: reed_pipe, tune: lead, during: [1, 2], volume: -4, pan: 0.2}
          - {instrument: brass_horn, tune: lead, during: [3], octaves: -1, volume: -4, pan: 0.15}
          - {instrument: wood_flute, tune: lead, during: [4, 6, 8], volume: -3, pan: 0.15}
          - {instrument: wood_bar, tune: lead, during: [7, 8], octaves: -1, volume: -4, pan: 0.35}
          - {instrument: glass_chime, figure: "r:3 10:2 8:1 | 5:6 | r:6 | r:3 8:3 |", lowest: G4, during: [5, 9], volume: -9, pan: 0.4}
      - enters: 0.4
        lines:
          - {instrument: drum_hand, figure: "A2:2! D3:1? A2 D3? D3 | A2:2! D3:1? A2:2 D3:1? |", volume: -3, pan: -0.15}
          - {instrument: seed_shaker, figure: "A7:2? A7:1", volume: -19, pan: 0.5}
          - {instrument: short_strings, figure: "1:2 1:1? 5:2 1:1?", lowest: D3, volume: -6, pan: 0.3}
      - enters: 0.8
        lines:
          - {instrument: drum_deep, figure: "A1:3 A1:2? A1:1?", volume: -1}
          - {instrument: brass_horn, figure: "1+5:2 1+5:1? 1+5:3", lowest: D3, volume: -9, pan: -0.3}

sounds:
  - id: kingdom_explore
    name: The mist lifts
    loudness: -28
    varies: 0
    gap: 1
    plays:
      - {instrument: air_rush, notes: "A4", volume: -4}
      - {instrument: harp_string, notes: "r:.1 A4:.07 D5 E5 A5"}
  - id: kingdom_treasure
    name: A landmark gives its prize
    loudness: -22
    varies: 0
    gap: 1
    plays:
      - {instrument: metal_coin, notes: "A6:.06 D7 A6 E7", volume: -3}
      - {instrument: glass_chime, notes: "r:.2 D6:.1 F#6 A6"}
  - id: kingdom_unlock
    name: Something is unlocked
    loudness: -23
    varies: 0
    gap: 0.3
    plays:
      - {instrument: paper_flick, notes: "D7", volume: -6}
      - {instrument: dulcimer_string, notes: "r:.06 D4:.08 A4 D5 F#5"}
  - id: kingdom_hero
    name: The hero gains a level
    loudness: -22
    varies: 0
    gap: 1
    plays:
      - {instrument: wood_flute, notes: "A4:.1 D5 F#5 A5:.45"}
      - {instrument: harp_string, notes: "D3:.1 A3 D4", volume: -4}
  - id: kingdom_massing
    name: A rival masses its army
    loudness: -25
    varies: 0
    gap: 1
    plays:
      - {instrument: drum_deep, notes: "D2:.3? D2? D2 D2"}
      - {instrument: brass_horn, notes: "r:.6 D3:.6", volume: -8}
  - id: kingdom_truce
    name: A truce is made
    loudness: -24
    varies: 0
    gap: 1
    plays:
      - {instrument: harp_string, notes: "G3:.1 D4 G4 B4"}
      - {instrument: wood_flute, notes: "r:.3 B4:.2 D5:.6", volume: -3}
  - id: kingdom_betrayal
    name: A truce is broken
    loudness: -20
    varies: 0
    gap: 1
    ducks: true
    plays:
      - {instrument: metal_plate, notes: "Eb4", volume: -2}
      - {instrument: short_strings, notes: "D3+Eb4:.15 D3+Ab3:.5"}
  - id: kingdom_age
    name: A new age begins
    loudness: -17
    varies: 0
    gap: 2
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "D4:.16 D4:.08 D4 A4:.3 F#4:.16 A4 D5:.9"}
      - {instrument: bowed_strings, notes: "r:.6 D3+A3+F#4:1.3", volume: -6}
      - {instrument: shrine_bell, notes: "r:.94 D4", volume: -3}
      - {instrument: drum_deep, notes: "D2:.32 D2:.62 D2", volume: -3}
  - id: kingdom_wonder
    name: A wonder stands
    loudness: -18
    varies: 0
    gap: 2
    ducks: true
    plays:
      - {instrument: shrine_bell, notes: "D4:.3 A4 F#4 D5"}
      - {instrument: bowed_strings, notes: "G3+D4+B4:.8 D3+A3+F#4:1.2", volume: -4}
      - {instrument: glass_chime, notes: "r:.9 A5:.1 D6 F#6", volume: -6}
