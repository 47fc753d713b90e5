# Every event has at least two answers that cost no goods, so that a poor realm has a choice too.
events:
  - id: golden_harvest
    name: A Golden Harvest
    flavour: The barns are full and the carts keep coming. The reeve asks what is to be done with it all.
    scales: true
    land: grasslands
    choices:
      - name: Store it
        effects: [{do: gain, goods: {food: 14}}]
      - name: Sell it
        effects: [{do: gain, goods: {money: 11}}]
      - name: Hold a feast
        effects: [{do: mood, happiness: 20}, {do: mend, percent: 40}]

  - id: hedge_knight
    name: A Knight with No Lord
    flavour: Her shield has been scraped bare. She will not say whose arms it bore, only what she costs.
    choices:
      - name: Take her oath
        cost: {money: 18}
        effects: [{do: volunteer, unit_class: knight_class, strength: {count: tiles, times: 3, plus: 47}}]
      - name: Buy her spare armour
        cost: {food: 5}
        effects: [{do: gain, goods: {metal: 8}}]
      - name: Have her joust for her supper
        effects: [{do: mood, happiness: 10}]
      - name: Tell her old lord where she is
        effects: [{do: gain, goods: {money: 9}}, {do: mood, happiness: -5}]

  - id: orphan_cub
    name: The Cub
    flavour: Woodcutters have found a bear cub beside an empty den. It has already eaten one of their boots.
    land: woodlands
    choices:
      - name: Raise it
        cost: {food: 16}
        effects: [{do: befriend, monster: cave_bear}, {do: event, event: cub_grown, after: 5}]
      - name: Sell it to a fair
        effects: [{do: gain, goods: {money: 8}}, {do: mood, happiness: -5}]
      - name: Carry it back to the woods
        effects: [{do: mood, happiness: 10}]

  - id: sealed_barrow
    name: The Sealed Barrow
    flavour: A plough has struck a door. There is gold on the hinges, and a warning on the lintel.
    scales: true
    first_round: 5
    choices:
      - name: Break it open
        effects: [{do: gain, goods: {money: 18, metal: 6}}, {do: mood, happiness: -15}, {do: provoke, raid: restless_dead}]
      - name: Bury it again
        effects: [{do: mood, happiness: 10}]

  - id: camp_fever
    name: Camp Fever
    flavour: Half the army is coughing. A pedlar happens to have just the thing.
    scales: true
    first_round: 5
    choices:
      - name: Buy the remedy
        cost: {money: 10}
      - name: Burn the bedding
        cost: {timber: 8}
        effects: [{do: mend, percent: -10}]
      - name: Sweat it out
        effects: [{do: mend, percent: -30}]
      - name: Billet the sick on the farms
        effects: [{do: mood, happiness: -15}]

  - id: raiders_envoy
    name: An Envoy with Bad Manners
    flavour: He has eaten your dinner and counted your spears. For a fee, his friends could take the long road.
    scales: true
    raided: true
    weight: 20
    choices:
      - name: Pay him
        cost: {money: 12}
        effects: [{do: stall, rounds: 2}]
      - name: Give him hostages
        effects: [{do: stall, rounds: 1}, {do: mood, happiness: -10}]
      - name: Throw him in the moat
        effects: [{do: mood, happiness: 10}]

  - id: deep_seam
    name: A Deep Seam
    flavour: The miners have found rich ore, and hear something breathing behind it.
    scales: true
    land: mountains
    first_round: 4
    choices:
      - name: Dig on
        effects: [{do: gain, goods: {metal: 20}}, {do: provoke, raid: walking_stones}]
      - name: Prop it and take a little
        cost: {timber: 4}
        effects: [{do: gain, goods: {metal: 10}}]
      - name: Wall it up
        effects: [{do: mood, happiness: 5}]

  - id: salt_caravan
    name: The Salt Caravan
    flavour: Forty mules and one very tired merchant, who would like to go home lighter.
    scales: true
    choices:
      - name: Buy timber
        cost: {money: 8}
        effects: [{do: gain, goods: {timber: 16}}]
      - name: Buy iron
        cost: {money: 8}
        effects: [{do: gain, goods: {metal: 14}}]
      - name: Take a toll
        effects: [{do: gain, goods: {money: 5}}]
      - name: Give them an escort, and let word get round
        effects: [{do: regard, to: rivals, change: 15}]

  - id: war_tax
    name: The Treasurer's Proposal
    flavour: It is only a small tax, she says, on windows, chimneys and geese.
    scales: true
    first_round: 4
    choices:
      - name: Levy it
        effects: [{do: gain, goods: {money: 22}}, {do: mood, happiness: -30}]
      - name: Spare the geese
        effects: [{do: mood, happiness: 5}]

  - id: runaway_apprentice
    name: A Runaway Apprentice
    flavour: He has no eyebrows and excellent references, both from the same afternoon.
    choices:
      - name: Give him a bed
        cost: {food: 8, timber: 6}
        effects: [{do: volunteer, unit_class: mage_class, strength: {count: tiles, times: 3, plus: 39}}]
      - name: Let him do the fireworks
        cost: {timber: 4}
        effects: [{do: mood, happiness: 15}]
      - name: Claim the reward
        effects: [{do: gain, goods: {money: 7}}]
      - name: Set him to brewing salves
        effects: [{do: mend, percent: 40}]

  - id: great_gale
    name: The Great Gale
    flavour: It took the roof off the granary and left half a forest on the road.
    scales: true
    choices:
      - name: Haul in the timber
        effects: [{do: lose, goods: {food: 6}}, {do: gain, goods: {timber: 14}}]
      - name: Mend the roofs first
        effects: [{do: mood, happiness: 10}]
      - name: Work the army day and night
        effects: [{do: gain, goods: {timber: 14}}, {do: mend, percent: -20}]

  - id: barefoot_pilgrims
    name: Pilgrims
    flavour: They have walked a long way to see the shrine, and several of them can set a bone.
    scales: true
    choices:
      - name: Lodge them in the barracks
        effects: [{do: mend, percent: 60}]
      - name: Sell them candles
        effects: [{do: gain, goods: {money: 8}}]
      - name: Walk the last mile with them
        effects: [{do: mood, happiness: 15}]

  - id: black_rust
    name: Black Rust
    flavour: It is in the barley, and it is spreading.
    scales: true
    land: grasslands
    first_round: 6
    choices:
      - name: Buy clean seed
        cost: {money: 9}
      - name: Burn what is in the barns
        effects: [{do: lose, goods: {food: 15}}, {do: mood, happiness: -5}]
      - name: Feed it to the army
        effects: [{do: mend, percent: -25}]

  - id: dry_year
    name: A Dry Year
    flavour: The river is a road, and the wells are an argument.
    first_round: 7
    scales: true
    choices:
      - name: Dig new wells
        cost: {timber: 8, money: 4}
      - name: Ration the bread
        effects: [{do: mood, happiness: -20}]
      - name: Pray for rain
        effects: [{do: apply, status: parched, to: realm}]

  - id: guild_quarrel
    name: The Guilds Fall Out
    flavour: The weavers say that the dyers started it. The whole street is blue.
    if: {building: hearth_village}
    scales: true
    choices:
      - name: Buy them both off
        cost: {money: 8}
        effects: [{do: apply, status: good_times, to: realm}]
      - name: Fine them both
        effects: [{do: gain, goods: {money: 10}}, {do: apply, status: idle_looms, to: realm}]
      - name: Send in the army
        effects: [{do: mood, happiness: -10}, {do: mend, percent: -10}]

  # These come only to an unhappy realm.

  - id: bread_riot
    name: A Bread Riot
    flavour: They have brought torches, though it is noon.
    if: {stat: happiness, at_most: 60}
    weight: 80
    scales: true
    choices:
      - name: Open the barns
        cost: {food: 12}
        effects: [{do: mood, happiness: 25}]
      - name: Clear the square
        effects: [{do: mend, percent: -15}, {do: event, event: open_revolt, after: 2}]
      - name: Declare a week of holidays
        effects: [{do: mood, happiness: 15}, {do: apply, status: idle_looms, to: realm}]

  - id: open_revolt
    name: Open Revolt
    flavour: They have hanged the tax collector's hat, as a warning.
    if: {stat: happiness, at_most: 50}
    about: {who: tiles, capital: false, posted: false}
    weight: 80
    scales: true
    choices:
      - name: Forgive the year's taxes
        cost: {money: 12}
        effects: [{do: mood, happiness: 20}]
      - name: Let them go
        effects: [{do: convert, wild: true}, {do: mood, happiness: 10}]
      - name: Send in the army
        effects: [{do: mend, percent: -30}, {do: mood, happiness: -5}]

  - id: a_crown_falls
    name: A Crown Falls
    flavour: The old court waits in the rain, with the keys on a cushion. The whole world will hear what you do next.
    weight: 0
    scales: true
    choices:
      - name: Pardon them
        effects: [{do: apply, status: clemency, to: realm}, {do: regard, to: rivals, change: 20}]
      - name: Sack the palace
        effects: [{do: gain, goods: {money: 14, metal: 8}}, {do: mood, happiness: -10}]
      - name: Hold a triumph
        effects: [{do: mend, percent: 100}, {do: mood, happiness: 15}]
