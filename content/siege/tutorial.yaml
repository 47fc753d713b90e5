scenarios:
  - id: siege_tutorial
    name: Hold the Shrine
    flavour: Build along the road, read the armour and outlast three days.
    mode: siege
    setup:
      seed: 3
      difficulty: easy
      days: 3
      commander: marshal_edda
      extra_cards: [watchtower, spike_pit, fireball, hammer_guard, banner, drill]
    waves:
      - [{enemy: raider, count: 12}, {enemy: goblin, count: 8}]
      - [{enemy: raider, count: 12}, {enemy: ironclad, count: 6}]
      - [{enemy: goblin_king}, {enemy: plated_raider, count: 6}, {enemy: wolf, count: 5}, {enemy: raider, count: 5}]
    steps:
      - say: Enemies come out of the gate and walk to your shrine. Each one that arrives takes a life.
        point: [{thing: gate}, {thing: shrine}]
      - say: Each morning you pick cards. Put the Watchtower in the bend, where it reaches most road.
        point: [{card: watchtower}, {place: [22, 7]}]
        do: play
        where: {card: watchtower, cell: [22, 7]}
      - say: Traps go on the road itself.
        point: [{card: spike_pit}, {place: [20, 7]}]
        do: play
        where: {card: spike_pit, cell: [20, 7]}
      - say: Your commander brings a card of her own, for nothing. Its rangers shoot, and block the road. Make them your last line.
        point: [{card: veterans_lodge}, {place: [26, 8]}]
        do: play
        where: {card: veterans_lodge}
      - say: A spell is kept until you need it. Take the Fireball.
        point: [{card: fireball}]
        do: play
        where: {card: fireball}
      - say: Cards cost resources. Pass your last pick to get some.
        point: [{control: Passes/Metal}]
        do: pass
      - say: Now let them come.
        point: [{control: Onward}]
        do: start_day
      - say: Your defenders fire by themselves. Watch each hit knock a piece of armour off.
        event: Hurt
      - say: Time stands still. Throw your Fireball at them.
        point: [{card: fireball}, {thing: enemy}]
        do: cast
      - say: Your commander's ability is free, and comes back after a while. Call up more soldiers.
        point: [{card: marshal_edda}, {place: [20, 7]}]
        do: command
      - say: Night falls with the last enemy. You can pause or speed the day up.
        point: [{control: Speeds}]
        event: DayEnded
      - say: The report says what each building did. Go on when you have seen it.
        point: [{control: Onward}]
        do: next_morning
      - say: The forecast rates the danger. Point at today's Ironclads there, and you see that plain arrows cannot break their armour.
        point: [{control: Forecast}]
      - say: Heavy hits can. Put the Hammer Guard right on the road. It must go round him, and a longer road leaves enemies weary.
        point: [{card: hammer_guard}, {place: [22, 9]}]
        do: play
        where: {card: hammer_guard, cell: [22, 9]}
      - say: You can build only inside the dashed line. Claim more land. Reach the gate, and it falls back.
        point: [{card: banner}, {place: [20, 10]}]
        do: play
        where: {card: banner}
      - say: Each level makes a defender fire faster and further. Drill your Watchtower.
        point: [{card: drill}, {place: [22, 7]}]
        do: play
        where: {card: drill}
      - say: You can also pay for levels, without a card. Click the Watchtower, and train it.
        point: [{place: [22, 7]}, {control: Upgrade/Button}]
        do: upgrade
      - say: A trained defender branches, and later branches again. Choose what this one becomes.
        point: [{control: Orders/Branch}, {control: Branching/Centre/Panel/Rows/Margin/Body/Choices/Choice}]
        do: specialise
      - say: Spare resources buy new cards here. By day, you can call the next assault early for a reward.
        point: [{control: Reroll}]
      - say: In a full siege, some enemies stop every defender in a circle. So build in several groups, not in one clump.
        point: [{place: [22, 7]}]
      - say: Buildings need workers, and towns give more. Kills bring you bonuses, and a boss comes on the third day. Hold out!
        point: [{control: Workers}]
