scenarios:
  - id: kingdom_tutorial
    name: Found a Realm
    flavour: Build, arm your units, take your first tile and see a raid coming.
    mode: kingdom
    plays_on: true
    setup: {seed: 5, difficulty: easy}
    player: {realm: iron_march}
    # Strong enough that a garrison changes the odds, which the first raid of a campaign is not.
    raids: [{raid: goblin_mob, round: 3, strength: 500}]
    steps:
      - say: This is your capital. Three rivals have theirs out in the mist. Take all of them before anyone takes yours.
        point: [{thing: capital}]
      - say: Your tiles fill these stores. The small numbers are what the next round brings.
        point: [{control: Stores}]
      - say: Every tile and every unit eats, and hunger makes your people unhappy. Build a Farmstead.
        point: [{control: Bar/Build}, {card: farmstead}]
        do: build
        where: {building: farmstead}
      - say: Your army is only as good as your buildings. They train its classes, and forge its weapons. Build a Smithy.
        point: [{control: Bar/Build}, {thing: army}, {card: smithy}]
        do: build
        where: {building: smithy}
      - say: You have quarters for one more unit. Recruit a Knight.
        point: [{control: Bar/Recruit}, {card: knight_class}]
        do: enlist
      - say: Units keep their skills, gear and experience. Close this, open the army and buy what is advised.
        point: [{control: Recruiting/Centre/Panel/Rows/Margin/Body/Foot/Done}, {control: Bar/Army}, {control: Advise}]
        do: outfit
      - say: Each neighbouring tile shows your odds. Close this, and pick one to see its prize and its risks. Then fight for it.
        point: [{control: Done}, {thing: target}, {control: Attack}]
        do: attack
      - say: Lead a hard fight yourself, and a win brings glory. For now, press Auto-resolve.
        point: [{control: Resolve}]
        event: Fought
      - say: Land lifts the mist, and gives your hero levels and cards. When the truce ends, take a capital by storm or by a duel.
        point: [{thing: hero}]
      - say: The army attacks once a round. End the round, and the rivals move.
        point: [{control: EndRound}]
        do: end_round
      - say: A raid is coming. Units that attack in the round when it strikes cannot defend.
        point: [{thing: raid}]
      - say: A garrison stays at home when the army attacks. Post one unit, and watch the odds at the foot.
        point: [{control: Deploy}, {thing: unit}]
        do: deploy
      - say: These odds have risen. A garrison also bars a rival's march on your capital.
        point: [{control: Away}]
      - say: Spare goods buy levies, barricades and arms for one fight. Keep them for a raid that you might lose.
        point: [{control: Preparations}]
      - say: Close this. Rivals mass their armies in plain sight. Click one to buy a truce, or to demand tribute.
        point: [{control: Done}, {control: Left/Realms/Rivals}]
      - say: Each new age needs land and a larger town, so build a Village soon. The buttons at the left lead to whatever needs you.
        point: [{control: Bar/Unlocks}]
