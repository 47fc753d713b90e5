sounds:
  - id: building_placed
    name: Something is built
    loudness: -22
    gap: 0.2
    plays:
      - {instrument: soft_thud, notes: "G2"}
      - {instrument: gravel_crunch, notes: "A5", volume: -9}
      - {instrument: wood_block, notes: "r:.13 D4:.11 E4", volume: -3}
  - id: building_wrecked
    name: A building is wrecked
    loudness: -21
    gap: 0.25
    plays:
      - {instrument: drum_deep, notes: "A1"}
      - {instrument: gravel_crunch, notes: "A5:.1 D5 G5?", volume: -1}
      - {instrument: wood_block, notes: "r:.06 G3:.09 D3:.13 A3?", volume: -5}
  - id: building_repaired
    name: A building is repaired
    loudness: -27
    varies: 0
    gap: 0.4
    plays:
      - {instrument: wood_block, notes: "E4:.11 E4"}
      - {instrument: wood_bar, notes: "r:.22 A4+D5", volume: -3}
  - id: building_trained
    name: A building gains a level
    loudness: -24
    varies: 0
    gap: 0.4
    plays:
      - {instrument: metal_plate, notes: "A5", volume: -6}
      - {instrument: wood_bar, notes: "r:.08 D5:.07 A5 D6"}
  - id: building_exhausted
    name: A deposit runs out
    loudness: -28
    gap: 0.4
    plays:
      - {instrument: gravel_crunch, notes: "D5"}
      - {instrument: wood_bar, notes: "A3:.12 D3", volume: -2}
  - id: siege_morning
    name: Morning comes
    loudness: -22
    varies: 0
    gap: 1
    plays:
      - {instrument: harp_string, notes: "D4:.1 A4 D5 E5 A5"}
      - {instrument: water_drop, notes: "r:.5 A6:.09 D7 r A6:.06 B6 D7", volume: -13}
  - id: siege_horn
    name: The day's attack begins
    loudness: -18
    varies: 0
    gap: 1
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "D3:.28 A3:.9"}
      - {instrument: brass_horn, notes: "r:.28 D4:.9", volume: -7}
      - {instrument: drum_deep, notes: "D2:.28 D2", volume: -2}
  - id: siege_dusk
    name: The day is survived
    loudness: -21
    varies: 0
    gap: 1
    plays:
      - {instrument: harp_string, notes: "A5:.12 E5 D5 A4 D4"}
      - {instrument: shrine_bell, notes: "r:.48 D4", volume: -5}
  - id: siege_spawn
    name: An enemy comes through the gate
    loudness: -36
    varies: 2
    gap: 0.3
    plays:
      - {instrument: drum_hand, notes: "A2"}
      - {instrument: gravel_crunch, notes: "D5", volume: -8}
  - id: siege_boss
    name: A boss comes
    loudness: -16
    varies: 0
    gap: 2
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "D2+D3:.5 Eb2+Eb3:.4 D2+D3+A3:1.1"}
      - {instrument: drum_deep, notes: "A1:.5 A1:.4 G1!", volume: 2}
      - {instrument: air_burst, notes: "r:.9 A2", volume: -3}
  - id: siege_breach
    name: An enemy reaches the shrine
    loudness: -17
    varies: 0
    gap: 0.35
    plays:
      - {instrument: shrine_bell, notes: "D4+Eb4", volume: -3}
      - {instrument: drum_deep, notes: "A1"}
      - {instrument: gravel_crunch, notes: "A5", volume: -7}
  - id: siege_road
    name: The road is laid anew
    loudness: -25
    gap: 0.4
    plays:
      - {instrument: gravel_crunch, notes: "D5:.11 G5 E5 A5?"}
      - {instrument: soft_thud, notes: "G2:.11 A2 C3 D3", volume: -4}
  - id: siege_influence
    name: Influence spreads
    loudness: -26
    varies: 0
    gap: 0.4
    plays:
      - {instrument: air_rush, notes: "D5:.35", volume: -3, glide: 12}
      - {instrument: harp_string, notes: "D4:.09 A4 E5"}
  - id: siege_delivered
    name: A worker brings a load
    loudness: -37
    varies: 2
    gap: 0.3
    plays:
      - {instrument: soft_thud, notes: "A3"}
      - {instrument: wood_block, notes: "r:.04 D5", volume: -4}
  - id: siege_assault
    name: The next assault sets out
    loudness: -22
    varies: 0
    gap: 1
    plays:
      - {instrument: drum_deep, notes: "D2:.18 D2 A1:.5"}
      - {instrument: brass_horn, notes: "r:.36 A2:.5", volume: -4}
  - id: siege_call
    name: An assault is called early
    loudness: -21
    varies: 0
    gap: 0.6
    plays:
      - {instrument: brass_horn, notes: "A3:.12 D4 F#4 A4:.45"}
      - {instrument: metal_coin, notes: "r:.4 A6:.06 D7", volume: -6}
  - id: siege_phase
    name: A boss changes its ways
    loudness: -17
    varies: 0
    gap: 1.5
    ducks: true
    plays:
      - {instrument: dark_drone, notes: "D2:.9", glide: 3}
      - {instrument: brass_horn, notes: "Ab2+D3:.7", volume: -3}
      - {instrument: drum_deep, notes: "A1"}
  - id: siege_relic
    name: A boss drops a relic
    loudness: -19
    varies: 0
    gap: 1
    ducks: true
    plays:
      - {instrument: glass_chime, notes: "D5:.1 F#5 A5 C#6 E6:.6"}
      - {instrument: shrine_bell, notes: "r:.4 D4", volume: -4}
  - id: siege_command
    name: The commander gives an order
    loudness: -20
    varies: 0
    gap: 0.5
    plays:
      - {instrument: drum_snare, notes: "G3:.06 G3 G3:.12"}
      - {instrument: brass_horn, notes: "r:.12 D4:.12 A4:.4"}
  - id: siege_branch
    name: A defender takes a branch
    loudness: -21
    varies: 0
    gap: 0.5
    plays:
      - {instrument: metal_plate, notes: "D5:.16 D5", volume: -5}
      - {instrument: harp_string, notes: "r:.3 D4:.07 F#4 A4 D5 A5"}
  - id: siege_burrow
    name: An enemy digs itself in
    loudness: -31
    varies: 1
    gap: 0.5
    plays:
      - {instrument: gravel_crunch, notes: "A3:.08 F3 D3"}
  - id: siege_split
    name: An enemy leaves others behind
    loudness: -30
    varies: 1
    gap: 0.3
    plays:
      - {instrument: water_drop, notes: "D4:.07 A4"}
      - {instrument: soft_thud, notes: "D3", volume: -4}
  - id: siege_silence
    name: A building is silenced
    loudness: -27
    varies: 0
    gap: 0.6
    plays:
      - {instrument: glass_chime, notes: "Eb5:.3", glide: -12}
      - {instrument: air_rush, notes: "A4:.3", volume: -4, glide: -7}
  - id: duel_tile
    name: A tile changes
    loudness: -30
    varies: 2
    gap: 0.1
    plays:
      - {instrument: wood_bar, notes: "D4"}
      - {instrument: gravel_crunch, notes: "A5", volume: -5}
  - id: duel_mark
    name: A cell is marked
    loudness: -29
    varies: 0
    gap: 0.15
    plays:
      - {instrument: glass_chime, notes: "E6"}
      - {instrument: wood_block, notes: "E5", volume: -4}
  - id: duel_blind
    name: Darkness falls
    loudness: -24
    varies: 0
    gap: 0.5
    plays:
      - {instrument: air_rush, notes: "A6:.5", glide: -26}
      - {instrument: dark_drone, notes: "D3:.5", volume: -4}
  - id: duel_doom
    name: The heroes waste away
    loudness: -20
    varies: 0
    gap: 0.8
    plays:
      - {instrument: shrine_bell, notes: "D3"}
      - {instrument: dark_drone, notes: "D2:.6", volume: -5}
  - id: duel_trigger
    name: An ability goes off
    loudness: -27
    varies: 0
    gap: 0.15
    plays: [{instrument: dulcimer_string, notes: "E5:.05 A5"}]
  - id: battle_banner
    name: The banner is held
    loudness: -21
    varies: 0
    gap: 0.5
    plays:
      - {instrument: paper_flick, notes: "A5:.08 G5 A5?", volume: -5}
      - {instrument: brass_horn, notes: "A3:.12 A3 D4:.4"}
  - id: battle_delay
    name: A turn is put off
    loudness: -28
    varies: 0
    gap: 0.2
    plays: [{instrument: wood_block, notes: "A5:.09 E5:.14 A4"}]
  - id: battle_horoscope
    name: The stars are read
    loudness: -23
    varies: 0
    gap: 1
    plays:
      - {instrument: glass_chime, notes: "D6:.13 A5 E6 B5 A6"}
      - {instrument: bowed_strings, notes: "D4+A4:.8", volume: -10}
  - id: battle_warning
    name: A boss readies its move
    loudness: -21
    varies: 0
    gap: 0.5
    plays:
      - {instrument: short_strings, notes: "E3+F3:.12 E3+F3 B3+C4:.35"}
      - {instrument: drum_deep, notes: "B1:.24 E2", volume: -3}
  - id: battle_phase
    name: A boss begins a phase
    loudness: -17
    varies: 0
    gap: 1.5
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "E2+B2:.3 G2+D3:.3 Bb2+F3:.8"}
      - {instrument: drum_deep, notes: "G1:.3 G1 A1!", volume: 1}
  - id: battle_boss_falls
    name: A boss falls
    loudness: -17
    varies: 0
    gap: 1.5
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "Bb2+F3:.2 G2+D3 E2+B2:.7", volume: -2}
      - {instrument: drum_deep, notes: "r:.4 G1!", volume: 2}
      - {instrument: gravel_crunch, notes: "r:.4 A4:.15 E4", volume: -4}
  - id: battle_reinforcements
    name: Reinforcements come
    loudness: -21
    varies: 0
    gap: 2
    plays:
      - {instrument: brass_horn, notes: "E3:.14 B3:.3 E3:.14 B3:.5"}
      - {instrument: drum_snare, notes: "G3:.14 G3? G3? G3", volume: -8}
  - id: battle_prize
    name: A side goal is met, or a reward is taken
    loudness: -21
    varies: 0
    gap: 0.5
    plays:
      - {instrument: dulcimer_string, notes: "G5:.07 B5 D6 G6:.35"}
      - {instrument: glass_chime, notes: "r:.21 D6:.1 G6", volume: -6}
  - id: battle_prize_lost
    name: A side goal has failed
    loudness: -25
    varies: 0
    gap: 0.5
    plays:
      - {instrument: lute_string, notes: "B3:.16 G3 E3:.4"}
  - id: battle_promotion
    name: A unit is promoted
    loudness: -18
    varies: 0
    gap: 1
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "G3:.12 G3 C4:.24 E4+G4:.7"}
      - {instrument: glass_chime, notes: "r:.48 C6:.1 E6 G6", volume: -7}
  - id: kingdom_round
    name: A round begins
    loudness: -23
    varies: 0
    gap: 0.6
    plays:
      - {instrument: shrine_bell, notes: "A4"}
      - {instrument: harp_string, notes: "D3:.09 A3 D4", volume: -3}
  - id: kingdom_march
    name: The army marches
    loudness: -21
    varies: 0
    gap: 0.6
    plays:
      - {instrument: drum_snare, notes: "G3:.18 G3:.06? G3? G3? G3:.18 G3 G3!"}
      - {instrument: drum_deep, notes: "D2:.36 D2 D2", volume: -1}
  - id: kingdom_conquest
    name: A tile is conquered
    loudness: -18
    varies: 0
    gap: 0.8
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "A3:.13 D4 E4 A4:.6"}
      - {instrument: brass_horn, notes: "r:.39 D4:.6", volume: -5}
      - {instrument: drum_deep, notes: "r:.39 D2", volume: -2}
  - id: kingdom_loss
    name: A tile is lost
    loudness: -20
    varies: 0
    gap: 0.8
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "F3:.3 E3 D3:.7"}
      - {instrument: drum_deep, notes: "r:.6 A1", volume: -1}
  - id: kingdom_warning
    name: A raid is announced
    loudness: -21
    varies: 0
    gap: 1
    plays:
      - {instrument: shrine_bell, notes: "A4:.22 A4 A4"}
      - {instrument: drum_deep, notes: "D2", volume: -5}
  - id: kingdom_raid
    name: A raid arrives
    loudness: -18
    varies: 0
    gap: 1
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "D3+A3:.2 D3+A3 Eb3+Bb3:.7"}
      - {instrument: drum_deep, notes: "A1:.2 A1 G1!"}
  - id: kingdom_event
    name: Something happens in the realm
    loudness: -23
    varies: 0
    gap: 0.6
    plays:
      - {instrument: paper_flick, notes: "A6:.08 D7", volume: -5}
      - {instrument: lute_string, notes: "r:.1 D4:.07 G4 A4 E5"}
  - id: kingdom_garrison
    name: A garrison takes its post
    loudness: -25
    gap: 0.15
    plays:
      - {instrument: soft_thud, notes: "D3:.12 A2"}
      - {instrument: metal_plate, notes: "r:.12 E5", volume: -6}
  - id: kingdom_realm_falls
    name: A realm falls
    loudness: -16
    varies: 0
    gap: 2
    ducks: true
    plays:
      - {instrument: air_burst, notes: "A2"}
      - {instrument: gravel_crunch, notes: "A4:.15 D5 G4 C5?", volume: -4}
      - {instrument: shrine_bell, notes: "r:.2 D3"}
      - {instrument: brass_horn, notes: "r:.8 D3+A3:.25 D4+A3:1", volume: -4}
  - id: kingdom_hunger
    name: The people go hungry
    loudness: -24
    varies: 0
    gap: 1
    plays:
      - {instrument: reed_pipe, notes: "F4:.25 E4 D4:.5"}
      - {instrument: bass_string, notes: "D2:1", volume: -3}
