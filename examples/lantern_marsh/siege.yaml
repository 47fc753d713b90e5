siege_statuses:
  - id: marsh_dazzled
    name: Dazzled
    art: art/dazzled.png
    harmful: true
    lasts: 2
    scales: {speed: 60}
    look: {tint: "#fff0a0"}

siege_cards:
  - id: marsh_lantern
    name: Wisp Lantern
    type: defender
    cost: {timber: 3, money: 2}
    attack:
      element: fire
      range: 3.5
      cooldown: 1.2
      effects: [{do: apply, status: marsh_dazzled}]

enemies:
  - {id: marsh_hopper, name: Bog Hopper, art: art/toad.png, speed: 1.4, body: 2, weight: 0}
