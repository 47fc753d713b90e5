siege_cards:
  - {id: old_guard_post, extends: watchtower, name: Old Guard Post, attack: {range: 5}}
  - {patch: watchtower, cost: {timber: 3}}
monsters:
  - {id: old_guard_hound, extends: timber_wolf, name: Hound}
horoscopes:
  - {id: old_guard_star, name: The Sentinel, omens: [{units: all, gives: {move: 1}}]}
