sounds:
  - id: ui_click
    name: A button is pressed
    loudness: -28
    varies: 0.5
    plays: [{instrument: wood_block, notes: "A5"}]
  - id: ui_hover
    name: The pointer comes onto a button
    loudness: -42
    varies: 0.5
    plays: [{instrument: wood_block, notes: "D6"}]
  - id: ui_toggle
    name: A switch is turned
    loudness: -28
    varies: 0.3
    plays: [{instrument: wood_block, notes: "F#5:.045? B5"}]
  - id: ui_select
    name: Something is picked
    loudness: -27
    varies: 0
    plays:
      - {instrument: wood_bar, notes: "A5"}
      - {instrument: wood_block, notes: "A5", volume: -8}
  - id: ui_open
    name: A panel opens
    loudness: -29
    varies: 0
    plays:
      - {instrument: wood_bar, notes: "D5:.06 A5"}
      - {instrument: paper_flick, notes: "D7", volume: -8}
  - id: ui_close
    name: A panel closes
    loudness: -30
    varies: 0
    plays:
      - {instrument: wood_bar, notes: "A5:.06? D5"}
      - {instrument: paper_flick, notes: "A6", volume: -8}
  - id: ui_page
    name: The screen changes
    loudness: -31
    gap: 0.3
    plays:
      - {instrument: air_rush, notes: "A5:.12", glide: 10}
      - {instrument: paper_flick, notes: "r:.12 E7", volume: -4}
  - id: ui_refuse
    name: That cannot be done
    loudness: -24
    varies: 0
    gap: 0.25
    plays:
      - {instrument: wood_bar, notes: "Eb4:.1 D4"}
      - {instrument: wood_block, notes: "Eb4:.1 D4", volume: -3}
  - id: ui_undo
    name: A step is taken back
    loudness: -27
    varies: 0
    plays:
      - {instrument: harp_string, notes: "A5:.05 E5 D5"}
      - {instrument: air_rush, notes: "A6:.08", volume: -9, glide: -12}
  - id: ui_notice
    name: There is something to read
    loudness: -25
    varies: 0
    gap: 0.4
    plays: [{instrument: glass_chime, notes: "A5:.11 D6"}]
  - id: ui_saved
    name: The game is saved
    loudness: -30
    varies: 0
    gap: 1
    plays:
      - {instrument: paper_flick, notes: "A6:.07 D7"}
      - {instrument: glass_chime, notes: "r:.12 D6", volume: -2}
  - id: tutorial_step
    name: A lesson's step is done
    loudness: -24
    varies: 0
    gap: 0.3
    plays:
      - {instrument: wood_bar, notes: "D5:.08 E5 A5"}
      - {instrument: glass_chime, notes: "r:.16 A5", volume: -5}
  - id: tutorial_done
    name: A lesson is over
    loudness: -18
    varies: 0
    gap: 1
    ducks: true
    plays:
      - {instrument: harp_string, notes: "D4:.08 A4 D5 E5 F#5 A5 D6"}
      - {instrument: wood_flute, notes: "r:.4 A5:.18 D6:.6", volume: -2}
  - id: card_lift
    name: A card is lifted
    loudness: -37
    plays: [{instrument: paper_flick, notes: "E7", glide: 5}]
  - id: card_draw
    name: A card is drawn
    loudness: -29
    plays:
      - {instrument: air_rush, notes: "D7:.05", volume: -3, glide: 7}
      - {instrument: paper_flick, notes: "r:.08 A6"}
  - id: card_play
    name: A card is played
    loudness: -24
    plays:
      - {instrument: paper_flick, notes: "A6"}
      - {instrument: soft_thud, notes: "r:.04 D3"}
  - id: card_discard
    name: A card is thrown away
    loudness: -29
    plays:
      - {instrument: paper_flick, notes: "D7"}
      - {instrument: air_rush, notes: "A6:.1", volume: -2, glide: -12}
  - id: card_shuffle
    name: Cards are shuffled
    loudness: -28
    gap: 0.4
    plays: [{instrument: paper_flick, notes: "A6:.045? B6 G6? C7 A6:.035 D7? B6 C7? A6 r:.06 D6!"}]
  - id: gain_food
    name: Food comes in
    loudness: -28
    gap: 0.15
    plays:
      - {instrument: seed_shaker, notes: "D7:.07 A6"}
      - {instrument: soft_thud, notes: "r:.05 A3", volume: -2}
  - id: gain_timber
    name: Timber comes in
    loudness: -28
    gap: 0.15
    plays: [{instrument: wood_block, notes: "D4:.07 G4 E4?"}]
  - id: gain_metal
    name: Metal comes in
    loudness: -29
    gap: 0.15
    plays: [{instrument: metal_plate, notes: "A5:.08 D6?"}]
  - id: gain_money
    name: Money comes in
    loudness: -28
    gap: 0.15
    plays: [{instrument: metal_coin, notes: "A6:.06 D7 B6?"}]
  - id: gain_mana
    name: Mana is gained
    loudness: -28
    varies: 0
    gap: 0.2
    plays:
      - {instrument: water_drop, notes: "D5:.06 A5"}
      - {instrument: glass_chime, notes: "r:.1 E6", volume: -4}
  - id: gain_energy
    name: Energy is gained
    loudness: -29
    gap: 0.2
    plays:
      - {instrument: wood_bar, notes: "A5:.05 D6"}
      - {instrument: air_rush, notes: "D6:.08", volume: -6, glide: 12}
  - id: gain_level
    name: A level is reached
    loudness: -18
    varies: 0
    gap: 1
    ducks: true
    plays:
      - {instrument: dulcimer_string, notes: "D5:.08 E5 A5 D6:.3"}
      - {instrument: brass_horn, notes: "r:.08 A3+D4:.14 D4+A4:.5", volume: -4}
      - {instrument: glass_chime, notes: "r:.32 A6:.09 D7", volume: -9}
  - id: gain_unlock
    name: Something is unlocked
    loudness: -20
    varies: 0
    gap: 0.5
    plays:
      - {instrument: metal_plate, notes: "E5:.07? A5", volume: -3}
      - {instrument: glass_chime, notes: "r:.16 D6:.08 E6 A6"}
  - id: spend_resources
    name: Something is paid for
    loudness: -28
    gap: 0.15
    plays:
      - {instrument: metal_coin, notes: "D7:.05 B6? G6"}
      - {instrument: soft_thud, notes: "r:.12 G3", volume: -3}
  - id: turn_own
    name: The player's turn begins
    loudness: -24
    varies: 0
    gap: 0.4
    plays:
      - {instrument: harp_string, notes: "D4:.07 A4 D5"}
      - {instrument: glass_chime, notes: "r:.14 A5", volume: -7}
  - id: turn_rival
    name: The rival's turn begins
    loudness: -28
    varies: 0
    gap: 0.4
    plays:
      - {instrument: lute_string, notes: "A3:.1 D3"}
      - {instrument: drum_hand, notes: "r:.1 D3", volume: -4}
  - id: end_victory
    name: The game is won
    loudness: -16
    varies: 0
    gap: 2
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "D4:.36 A3:.18 D4 E4 F#4 A4:1.3"}
      - {instrument: bowed_strings, notes: "G3+B3+D4:1 D3+A3+F#4+D5:1.5", volume: -11}
      - {instrument: harp_string, notes: "r:1.08 D4:.06 F#4 A4 D5 F#5 A5 D6", volume: -6}
      - {instrument: drum_deep, notes: "D2:.54 A2:.18? A2? A2? D2", volume: -3}
  - id: end_triumph
    name: The whole world is won
    loudness: -15
    varies: 0
    gap: 2
    ducks: true
    plays:
      - {instrument: brass_horn, notes: "D4:.4 A3:.2 D4 E4 F#4 G4:.6 A4:.2 B4:.4 C#5 D5:1.8"}
      - {instrument: brass_horn, notes: "A3:1.2 B3:.8 E4 F#4+A4:1.8", volume: -5}
      - {instrument: bowed_strings, notes: "D3+F#4:1.2 G3+D4:.8 A3+E4 D3+A3+F#5:2", volume: -10}
      - {instrument: glass_chime, notes: "r:2.8 D6:.1 F#6 A6 D7 A6 D7", volume: -9}
      - {instrument: drum_deep, notes: "D2:1.2 G2:.8 A2:.2 A2? A2? A2 D2!", volume: -3}
  - id: end_defeat
    name: The game is lost
    loudness: -18
    varies: 0
    gap: 2
    ducks: true
    plays:
      - {instrument: reed_pipe, notes: "A4:.5 G4:.3 F4 E4:.6 D4:1.4"}
      - {instrument: bowed_strings, notes: "Bb2+D4:1.1 A2+C#4:.6 D3+A3+F3:1.5", volume: -7}
      - {instrument: shrine_bell, notes: "r:1.7 D3", volume: -2}
  - id: end_draw
    name: Nobody has won
    loudness: -19
    varies: 0
    gap: 2
    ducks: true
    plays:
      - {instrument: reed_pipe, notes: "D4:.35 A4 G4 E4:1.1"}
      - {instrument: bowed_strings, notes: "D3+A3:1 A2+D4:1.3", volume: -7}
