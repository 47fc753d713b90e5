kingdom_statuses:
  - id: thin_watch
    name: Thin Watch
    flavour: Half the garrison has gone home for the harvest.
    lasts: 12
    scales: {guards: 80}

scenarios:
  - id: late_harvest
    name: The Late Harvest
    flavour: Three goblin bands, one valley, and the barley still standing.
    mode: kingdom
    next: two_fords
    setup: {seed: 11, hero: warrior, difficulty: easy}
    legend: &lands {g: grasslands, w: woodlands, m: mountains, d: drylands, s: marshes}  # Whatever a mod calls them.
    rows:
      - ~ w w m m ~ ~ ~ ~
      - g g w w m ~ ~ m d
      - g g g s w m m g g
      - g g g s ~ ~ w g ~
      - ~ d g ~ ~ ~ ~ ~ ~
    rivers: [[[3, 0], [2, 1], [3, 2], [3, 3], [3, 4]]]
    sites:
      - {at: [1, 2], name: Barleyfold}
      - {at: [0, 3], name: Old Acre, buildings: [farmstead]}
      - {at: [4, 1], name: Gnawpit, seat: lair}
    player: {capital: [1, 2], tiles: [[0, 3]]}
    rivals: [{realm: ashen_court, capital: [8, 2]}]
    wild_raids: false
    events: false
    truce: 20
    raids:
      - {raid: goblin_mob, round: 3, at: [0, 3], from: [4, 1]}
      - {raid: goblin_mob, round: 5, from: [4, 1], strength: 110}
      - {raid: goblin_mob, round: 7, from: [4, 1], strength: 150}
    opening:
      - {portrait: warrior, say: "The goblins of Gnawpit have smelt the barley. They will come three times before it is in."}
      - {portrait: warrior, say: "We need more fields than these two, and we need to be standing on them when the last cart rolls."}
    goals:
      - {text: Grow to 6 tiles, when: conquest, if: {count: tiles, at_least: 6}}
      - {text: Last until round 8, when: round_start, if: {stat: round, at_least: 8}}
    side_goals:
      - {text: Lose no tile, when: land_lost, avoid: true}
      - {text: Take Gnawpit, when: conquest, if: {who: realm, called: Gnawpit}}
    triggers:
      - when: victory
        every: 3
        once: true
        effects: [{do: befriend, monster: goblin_bowman}, {do: gain, goods: {money: 10}}]
        lines:
          - {portrait: goblin_bowman, say: "Not our idea! A grey lady pays by the burnt barn. Here is my share. Have you a spare bed?"}
    victory: [{portrait: warrior, say: "The barley is in. Every goblin's purse held the same grey coin, and I mean to find the mint."}]
    defeat: [{say: "The barns burn, and the valley goes hungry."}]

  - id: two_fords
    name: The Two Fords
    flavour: The river can be crossed in two places, and both have walls.
    mode: kingdom
    next: ashen_crown
    setup: {seed: 12, hero: warrior, difficulty: easy}
    legend: *lands
    rows:
      - ~ w w m m m w ~ ~ ~
      - w g g w g d d m ~ ~
      - g g w ~ ~ ~ g g m w
      - m g g ~ ~ s w g g ~
      - ~ d g w s g g w ~ ~
      - ~ ~ g m s w ~ ~ ~ ~
    rivers: [[[4, 0], [4, 1], [4, 2]], [[4, 5], [4, 4], [4, 3]]]
    sites:
      - {at: [1, 2], name: Barleyfold, buildings: [barracks, longhouse]}
      - {at: [4, 1], name: Highford, seat: fort}
      - {at: [4, 4], name: Reedford, seat: fort}
    player:
      capital: [1, 2]
      tiles: [[0, 2], [1, 1], [0, 3]]
      stores: {food: 30, timber: 30, metal: 20, money: 30}
      units:
        - {unit_class: knight_class, strength: 45}
        - {unit_class: archer_class, strength: 40}
        - {unit_class: cleric_class, strength: 35}
        - {monster: goblin_bowman, name: Snip}
    rivals: [{realm: ashen_court, capital: [8, 2], tiles: [[7, 2]]}]
    truce: 20
    start: [{do: apply, status: thin_watch, to: {seat: true}}]
    opening:
      - {portrait: goblin_bowman, speaker: Snip, say: "The grey lady lives over the river. Two fords, two forts. Hold one, and she just uses the other."}
      - {portrait: warrior, say: "Then we take both, and before the winter floods of round 15."}
    goals:
      - {text: Hold Highford and Reedford, when: conquest, if: {all: [{called: Highford}, {called: Reedford}]}}
    failures:
      - {text: Be done before round 15, when: round_start, if: {stat: round, at_least: 15}}
    side_goals:
      - {text: Lose no fight, when: defeat, avoid: true}
      - {text: Be done before round 10, when: round_start, if: {stat: round, at_least: 10}, avoid: true}
    triggers:
      - when: conquest
        if: {who: target, seat: true}
        once: true
        effects: [{do: provoke, raid: restless_dead}, {do: gain, goods: {metal: 15}}]
        lines:
          - {portrait: cursed, say: "Keep the fort, and its armoury. Did nobody tell you whom we buried under it?"}
    victory: [{portrait: warrior, say: "Both fords are ours. For once, she will be the one who watches the road."}]
    defeat: [{say: "The river rises, and the far bank belongs to the Ashen Court for another year."}]

  - id: ashen_crown
    name: The Ashen Crown
    flavour: The grey lady has one friend left, and he is paid by the round.
    mode: kingdom
    setup: {seed: 13, hero: warrior, difficulty: easy}
    legend: *lands
    rows:
      - ~ ~ w w m ~ ~ d d m ~
      - ~ g g w m m d d m m ~
      - g g w g g s s d w g g
      - m g g w ~ ~ s w g g ~
      - ~ w g m ~ ~ ~ w ~ ~ ~
      - ~ ~ d g g w ~ ~ ~ ~ ~
      - ~ ~ ~ d g m ~ ~ ~ ~ ~
    rivers: [[[5, 1], [5, 2], [5, 3]], [[3, 4], [3, 5], [4, 6], [3, 7]]]
    sites:
      - {at: [1, 2], name: Highford, buildings: [barracks, longhouse, smithy]}
      - {at: [6, 2], name: Bonemire, seat: lair}
      - {at: [9, 2], name: Cinderhall}
      - {at: [4, 5], name: Tollgate}
    player:
      capital: [1, 2]
      tiles: [[0, 2], [1, 1], [2, 2], [0, 3], [1, 3]]
      stores: {food: 40, timber: 35, metal: 25, money: 40}
      units:
        - {unit_class: knight_class, strength: 60}
        - {unit_class: archer_class, strength: 50}
        - {unit_class: cleric_class, strength: 45}
        - {unit_class: knight_class, strength: 40}
        - {monster: goblin_bowman, name: Snip}
    rivals:
      - {realm: ashen_court, capital: [9, 2], tiles: [[8, 2], [9, 1], [8, 3], [10, 2]]}
      - {realm: spindle_league, capital: [4, 5], tiles: [[4, 6]]}
    truce: 5
    raids:
      - {raid: restless_dead, round: 6, from: [6, 2], strength: 110}
      - {raid: restless_dead, round: 9, from: [6, 2], strength: 135}
      - {raid: restless_dead, round: 12, from: [6, 2], strength: 160}
    opening:
      - {portrait: cursed, say: "You have come a long way to be buried. Bonemire will send its people to meet you."}
      - {portrait: warrior, say: "Take Bonemire, and the dead stay down. Take Cinderhall, and it is over. The League at Tollgate can wait."}
    goals:
      - {text: Overthrow the Ashen Court, when: death, of: {who: rivals, is: ashen_court}}
    side_goals:
      - {text: Take Bonemire, when: conquest, if: {called: Bonemire}}
      - {text: Overthrow the Spindle League too, when: death, of: {who: rivals, is: spindle_league}}
      - {text: Lose no tile, when: land_lost, avoid: true}
    triggers:
      - when: conquest
        if: {called: Bonemire}
        once: true
        effects:
          - {do: terraform, to: {who: tiles, land: marshes}, land: grasslands}
          - {do: mend, percent: 100}
        lines:
          - {say: "As the last barrow is sealed, the black water drains away. By morning there is grass on the marsh, and every wound has closed."}
    victory: [{portrait: goblin_bowman, speaker: Snip, say: "So who pays for burnt barns now? Nobody? Good. I have got used to the bed."}]
    defeat: [{portrait: cursed, say: "I shall keep the barley. You I shall keep in Bonemire."}]
