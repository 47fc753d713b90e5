instruments:
  # Plucked and struck
  - id: harp_string
    name: Harp
    tones: [{source: string, brightness: 0.35, decay: 2.6, attack: 0.003}]
  - id: lute_string
    name: Lute
    tones:
      - {source: string, brightness: 0.7, decay: 1.5}
      - {source: noise, shift: 24, width: 2, decay: 0.03, volume: -26}
  - id: dulcimer_string
    name: Hammered dulcimer, with two strings to a note
    tones:
      - {source: string, brightness: 0.85, decay: 2}
      - {source: string, brightness: 0.6, decay: 1.7, shift: 0.06, volume: -6}
  - id: bass_string
    name: Plucked bass
    tones: [{source: string, brightness: 0.5, decay: 2.4, attack: 0.006, release: 0.15}]
  - id: wood_bar
    name: Marimba
    tones: [{source: modes, ratios: [1, 4, 9.9], levels: [1, 0.35, 0.08], damping: 0.9, decay: 0.9}]
  - id: wood_block
    name: Wood block
    tones:
      - {source: modes, ratios: [1, 1.58, 2.57, 4.2], levels: [1, 0.4, 0.35, 0.15], damping: 0.6, decay: 0.1, attack: 0.001}
      - {source: noise, shift: 12, width: 2, decay: 0.025, attack: 0.001, volume: -12}
  - id: glass_chime
    name: Chime
    tones: [{source: modes, ratios: [1, 2, 4.01, 5.43], levels: [1, 0.18, 0.12, 0.04], damping: 0.9, decay: 1.3}]
  - id: shrine_bell
    name: The shrine's bell
    tones:
      - source: modes
        ratios: [0.5, 1, 1.004, 1.19, 1.5, 2, 2.51, 3.01, 4.1]
        levels: [0.35, 1, 0.4, 0.35, 0.2, 0.6, 0.15, 0.2, 0.1]
        damping: 0.7
        decay: 3
  - id: metal_plate
    name: Armour, an anvil or a blade
    tones:
      - {source: modes, ratios: [1, 1.47, 2.09, 2.76, 3.43, 4.7], levels: [1, 0.7, 0.6, 0.5, 0.3, 0.2], damping: 0.5, decay: 0.35, attack: 0.001}
      - {source: noise, shift: 19, width: 2, decay: 0.04, attack: 0.001, volume: -9}
  - id: metal_coin
    name: Coin
    tones: [{source: modes, ratios: [1, 1.01, 1.72, 2.33], levels: [1, 0.5, 0.4, 0.25], damping: 0.8, decay: 0.3, attack: 0.001}]
  - id: water_drop
    name: Drop
    tones: [{source: modes, decay: 0.12, bend: -12, settle: 0.025}]

  # Drums
  - id: drum_deep
    name: War drum
    tones:
      - {source: modes, ratios: [1, 1.59, 2.14, 2.65, 3.6], levels: [1, 0.6, 0.45, 0.3, 0.2], damping: 1, decay: 0.7, bend: 7}
      - {source: noise, shift: 30, width: 3, decay: 0.09, volume: -13}
  - id: drum_hand
    name: Hand drum
    tones:
      - {source: modes, ratios: [1, 1.59, 2.14, 2.3, 2.92], levels: [1, 0.5, 0.35, 0.25, 0.15], damping: 0.8, decay: 0.22, bend: 2, settle: 0.015}
      - {source: noise, shift: 30, width: 2.5, decay: 0.05, volume: -13}
  - id: drum_snare
    name: Field drum
    tones:
      - {source: noise, shift: 43, width: 2.6, decay: 0.2}
      - {source: modes, ratios: [1, 1.6], levels: [1, 0.5], decay: 0.12, bend: 3, volume: -3}
  - id: seed_shaker
    name: Shaker
    tones: [{source: noise, width: 0.9, attack: 0.015, decay: 0.13}]
  - id: soft_thud
    name: A blow on something soft
    tones:
      - {source: modes, ratios: [1, 1.9], levels: [1, 0.4], decay: 0.16, bend: 12, settle: 0.015}
      - {source: noise, shift: 24, width: 2.5, decay: 0.08, volume: -5}

  # Blown and bowed
  - id: wood_flute
    name: Flute
    tones:
      - {source: wave, levels: [1, 0.3, 0.16, 0.05, 0.03], cutoff: 3500, vibrato: 0.14, attack: 0.06, release: 0.14, bend: -0.3, settle: 0.04}
      - {source: noise, shift: 12, width: 1.5, attack: 0.02, decay: 0.4, release: 0.1, volume: -24}
  - id: reed_pipe
    name: Reed pipe
    tones:
      - {source: wave, levels: [1, 0.12, 0.55, 0.12, 0.3, 0.07, 0.14, 0.03, 0.06], cutoff: 1900, vibrato: 0.08, attack: 0.04, release: 0.1}
      - {source: noise, shift: 24, width: 1.5, attack: 0.02, decay: 0.25, release: 0.08, volume: -28}
  - id: brass_horn
    name: Horn, which brightens as it swells
    tones:
      - {source: wave, levels: [1, 0.6, 0.3, 0.15, 0.07], cutoff: 700, attack: 0.04, release: 0.2, bend: -0.5, settle: 0.035}
      - {source: wave, levels: [0, 0, 0, 0, 0.5, 0.6, 0.45, 0.35, 0.25, 0.18, 0.12, 0.08], cutoff: 1700, attack: 0.13, decay: 5, release: 0.1, bend: -0.5, settle: 0.035, chorus: 0.04, volume: -11}
  - id: bowed_strings
    name: Strings, held
    tones:
      - {source: wave, levels: &bowed [1, 0.55, 0.38, 0.27, 0.2, 0.16, 0.13, 0.11, 0.09, 0.08, 0.07, 0.06, 0.05, 0.04], cutoff: 1300, chorus: 0.09, vibrato: 0.07, attack: 0.5, release: 0.7}
  - id: short_strings
    name: Strings, in short strokes
    tones: [{source: wave, levels: *bowed, cutoff: 1700, chorus: 0.1, attack: 0.02, decay: 0.7, release: 0.09}]
  - id: solo_fiddle
    name: Fiddle
    tones:
      - {source: wave, levels: *bowed, cutoff: 2300, chorus: 0.03, vibrato: 0.17, attack: 0.08, release: 0.16}
      - {source: noise, shift: 26, width: 1.5, attack: 0.03, decay: 0.3, release: 0.1, volume: -28}
  - id: dark_drone
    name: Something cursed
    tones: [{source: wave, levels: [1, 0.5, 0.6, 0.2, 0.3, 0.1, 0.15], cutoff: 1200, chorus: 0.45, vibrato: 0.5, attack: 0.06, release: 0.25}]

  # Noises
  - id: air_rush
    name: Something swung or thrown
    tones: [{source: noise, width: 1.1, attack: 0.07, release: 0.1}]
  - id: air_burst
    name: A blast
    tones: [{source: noise, width: 3, decay: 0.8, bend: 18, settle: 0.06}]
  - id: paper_flick
    name: Paper
    tones: [{source: noise, width: 1.8, attack: 0.012, decay: 0.12}]
  - id: gravel_crunch
    name: Gravel, rubble or splinters
    tones: [{source: noise, width: 2.5, grain: 900, decay: 0.45}]
  - id: fire_crackle
    name: Fire or sparks
    tones:
      - {source: noise, width: 2, grain: 500, attack: 0.005, release: 0.15}
      - {source: noise, shift: -24, width: 2, attack: 0.03, release: 0.2, volume: -1}
