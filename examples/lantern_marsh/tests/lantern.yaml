examples:
  - name: A lantern's fire takes one of a hopper's two hearts
    rule: armour
    given: {enemy: marsh_hopper}
    when: [card: marsh_lantern]
    then: {alive: true, body: 1}
