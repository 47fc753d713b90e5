sounds:
  - id: shot_arrow
    name: An arrow is loosed
    loudness: -30
    varies: 1.5
    plays:
      - {instrument: soft_thud, notes: "A3", volume: -3}
      - {instrument: air_rush, notes: "A6:.05", glide: -9}
  - id: shot_bolt
    name: A bolt is loosed
    loudness: -28
    plays:
      - {instrument: wood_block, notes: "D4"}
      - {instrument: soft_thud, notes: "D3", volume: -2}
      - {instrument: air_rush, notes: "D7:.04", volume: -3, glide: -12}
  - id: shot_stone
    name: A stone is hurled
    loudness: -27
    plays:
      - {instrument: wood_block, notes: "G3:.05 C3"}
      - {instrument: air_rush, notes: "r:.03 D5:.14", volume: -2, glide: -7}
  - id: shot_cannonball
    name: A cannon fires
    loudness: -23
    gap: 0.14
    plays:
      - {instrument: drum_deep, notes: "A1"}
      - {instrument: air_burst, notes: "A3"}
  - id: shot_slash
    name: A blade is swung
    loudness: -28
    varies: 2
    plays:
      - {instrument: air_rush, notes: "D6:.06", glide: 14}
      - {instrument: metal_plate, notes: "r:.06 A6", volume: -14}
  - id: shot_fire
    name: Fire is thrown
    loudness: -28
    gap: 0.12
    plays:
      - {instrument: fire_crackle, notes: "D7:.14"}
      - {instrument: air_rush, notes: "A4:.12", volume: -1, glide: 9}
  - id: shot_lightning
    name: Lightning strikes
    loudness: -27
    gap: 0.12
    plays:
      - {instrument: fire_crackle, notes: "A7:.04! r:.02 E7:.06"}
      - {instrument: dark_drone, notes: "A4:.06", volume: -6, glide: -19}
      - {instrument: air_burst, notes: "D5", volume: -7}
  - id: shot_water
    name: Water is thrown
    loudness: -28
    gap: 0.12
    plays:
      - {instrument: water_drop, notes: "A4:.04 E5 C5 G5?"}
      - {instrument: air_rush, notes: "A6:.1", volume: -4, glide: -7}
  - id: shot_frost
    name: Frost is thrown
    loudness: -30
    gap: 0.14
    plays:
      - {instrument: metal_coin, notes: "E7:.04 B6 G7?", volume: -2}
      - {instrument: air_rush, notes: "E7:.12", glide: -5}
  - id: shot_curse
    name: A curse is thrown
    loudness: -28
    gap: 0.14
    plays:
      - {instrument: dark_drone, notes: "A3:.14", glide: -5}
      - {instrument: air_rush, notes: "E5:.14", volume: -5, glide: -12}
  - id: hit_body
    name: A hit wounds
    loudness: -26
    varies: 2
    plays:
      - {instrument: soft_thud, notes: "C3"}
      - {instrument: paper_flick, notes: "A5", volume: -7}
  - id: hit_armour
    name: A piece of armour breaks
    loudness: -27
    varies: 2
    plays:
      - {instrument: wood_block, notes: "G4"}
      - {instrument: gravel_crunch, notes: "E6", volume: -3}
  - id: hit_metal
    name: Metal armour breaks
    loudness: -27
    varies: 2
    plays:
      - {instrument: metal_plate, notes: "E5:.08 B5?"}
      - {instrument: soft_thud, notes: "E3", volume: -4}
  - id: hit_blocked
    name: A hit glances off
    loudness: -28
    varies: 1.5
    gap: 0.12
    plays:
      - {instrument: metal_plate, notes: "D6"}
      - {instrument: wood_block, notes: "D5", volume: -4}
  - id: hit_blessing
    name: A blessing takes a hit
    loudness: -29
    varies: 0.2
    gap: 0.15
    plays: [{instrument: glass_chime, notes: "A6:.04 E6"}]
  - id: hit_curse
    name: A curse takes hold
    loudness: -26
    gap: 0.2
    plays:
      - {instrument: dark_drone, notes: "D3+Ab3:.2", glide: -3}
      - {instrument: glass_chime, notes: "Ab5", volume: -8, glide: -4}
  - id: hit_instant
    name: Something is put out at once
    loudness: -26
    gap: 0.15
    plays:
      - {instrument: air_burst, notes: "A6"}
      - {instrument: water_drop, notes: "D5:.05 A5", volume: -4}
  - id: hit_building
    name: A building is hit
    loudness: -26
    varies: 2
    gap: 0.12
    plays:
      - {instrument: wood_block, notes: "A3"}
      - {instrument: gravel_crunch, notes: "A5", volume: -3}
      - {instrument: soft_thud, notes: "A2", volume: -2}
  - id: hit_blast
    name: A blast
    loudness: -22
    gap: 0.16
    plays:
      - {instrument: air_burst, notes: "D3"}
      - {instrument: drum_deep, notes: "G1", volume: -1}
      - {instrument: gravel_crunch, notes: "r:.05 D6", volume: -9}
  - id: hit_dodged
    name: A blow misses
    loudness: -28
    plays:
      - {instrument: air_rush, notes: "A5:.06", glide: 12}
      - {instrument: air_rush, notes: "r:.09 E6:.05", volume: -4, glide: -12}
  - id: unit_step
    name: A step
    loudness: -34
    varies: 2
    gap: 0.09
    plays:
      - {instrument: soft_thud, notes: "E3"}
      - {instrument: paper_flick, notes: "D6", volume: -4}
  - id: unit_leap
    name: A leap
    loudness: -28
    plays:
      - {instrument: air_rush, notes: "D5:.16", glide: 14}
      - {instrument: soft_thud, notes: "r:.26 D3"}
  - id: unit_push
    name: Someone is pushed
    loudness: -26
    gap: 0.14
    plays:
      - {instrument: soft_thud, notes: "A2"}
      - {instrument: air_rush, notes: "A5:.14", volume: -2, glide: -14}
  - id: unit_turn
    name: Someone turns
    loudness: -35
    plays: [{instrument: paper_flick, notes: "A5:.05 D6?"}]
  - id: unit_bump
    name: Someone runs into something
    loudness: -26
    plays:
      - {instrument: soft_thud, notes: "G2"}
      - {instrument: wood_block, notes: "E3", volume: -3}
  - id: unit_arrive
    name: Someone is summoned
    loudness: -23
    varies: 0
    gap: 0.15
    plays:
      - {instrument: air_rush, notes: "A4:.14", volume: -5, glide: 14}
      - {instrument: soft_thud, notes: "r:.16 D3"}
      - {instrument: wood_bar, notes: "r:.16 D4+A4", volume: -4}
  - id: unit_fall
    name: Someone falls
    loudness: -25
    varies: 2
    gap: 0.1
    plays:
      - {instrument: soft_thud, notes: "D3:.09 G2"}
      - {instrument: water_drop, notes: "A4", volume: -4, glide: -14}
      - {instrument: gravel_crunch, notes: "r:.08 A5", volume: -10}
  - id: unit_heal
    name: Someone is healed
    loudness: -25
    varies: 0
    gap: 0.25
    plays:
      - {instrument: harp_string, notes: "A4:.06 D5 E5 A5"}
      - {instrument: glass_chime, notes: "r:.18 D6", volume: -6}
  - id: unit_boon
    name: Someone grows stronger
    loudness: -26
    varies: 0
    gap: 0.25
    plays:
      - {instrument: dulcimer_string, notes: "D4:.07 A4 D5"}
      - {instrument: air_rush, notes: "A5:.14", volume: -9, glide: 12}
  - id: unit_bane
    name: Someone is weakened
    loudness: -26
    varies: 0
    gap: 0.25
    plays:
      - {instrument: lute_string, notes: "D4:.08 Bb3 Ab3"}
      - {instrument: dark_drone, notes: "D3:.2", volume: -7, glide: -2}
  - id: unit_slow
    name: Someone is slowed
    loudness: -32
    gap: 0.3
    plays:
      - {instrument: glass_chime, notes: "E6", glide: -9}
      - {instrument: air_rush, notes: "A6:.14", volume: -4, glide: -14}
  - id: unit_cleanse
    name: Someone is cleansed
    loudness: -26
    varies: 0
    gap: 0.25
    plays:
      - {instrument: glass_chime, notes: "D6:.05 E6 A6"}
      - {instrument: air_rush, notes: "D7:.22", volume: -6, glide: 7}
  - id: unit_react
    name: Someone reacts
    loudness: -24
    varies: 0
    gap: 0.2
    plays:
      - {instrument: dulcimer_string, notes: "A5:.06 D6!"}
      - {instrument: metal_plate, notes: "A6", volume: -9}
  - id: unit_equip
    name: A weapon is taken up
    loudness: -25
    plays:
      - {instrument: air_rush, notes: "A6:.08", volume: -4, glide: 9}
      - {instrument: metal_plate, notes: "r:.09 A5"}
      - {instrument: soft_thud, notes: "r:.09 G3", volume: -5}
  - id: unit_disarm
    name: A weapon breaks
    loudness: -24
    plays:
      - {instrument: metal_plate, notes: "D6:.1! G5:.07 E5?"}
      - {instrument: gravel_crunch, notes: "A6", volume: -6}
  - id: unit_web
    name: Someone is caught
    loudness: -27
    plays:
      - {instrument: paper_flick, notes: "A6:.04 E6 B5"}
      - {instrument: lute_string, notes: "r:.06 E3", volume: -1, glide: 5}
  - id: unit_spin
    name: A top spins
    loudness: -28
    gap: 0.25
    plays:
      - {instrument: wood_block, notes: "A4:.035 B4? C5 D5? E5 F5? G5"}
      - {instrument: air_rush, notes: "A5:.24", volume: -2, glide: 10}
  - id: unit_recruit
    name: Someone joins
    loudness: -22
    varies: 0
    gap: 0.3
    plays:
      - {instrument: drum_snare, notes: "G3:.07? G3? G3", volume: -4}
      - {instrument: brass_horn, notes: "r:.14 A3:.12 D4:.3"}
  - id: unit_tamed
    name: A monster is tamed
    loudness: -20
    varies: 0
    gap: 0.5
    plays:
      - {instrument: wood_flute, notes: "A5:.1 B5 A5 D6:.4"}
      - {instrument: harp_string, notes: "r:.3 D4+A4+F#5", volume: -6}
  - id: unit_untamed
    name: A monster will not be tamed
    loudness: -24
    varies: 0
    gap: 0.5
    plays:
      - {instrument: wood_flute, notes: "A5:.1 B5 F5:.25"}
      - {instrument: dark_drone, notes: "r:.22 D2:.25", volume: -1, glide: -3}
  - id: spell_cast
    name: A spell is cast
    loudness: -23
    varies: 0.3
    gap: 0.2
    plays:
      - {instrument: air_rush, notes: "A4:.2", glide: 22}
      - {instrument: glass_chime, notes: "r:.08 D5:.05 A5 E6 A6?", volume: -3}
  - id: spell_temple
    name: A temple is called on
    loudness: -21
    varies: 0
    gap: 0.4
    plays:
      - {instrument: shrine_bell, notes: "D5"}
      - {instrument: air_rush, notes: "D5:.3", volume: -8, glide: 12}
