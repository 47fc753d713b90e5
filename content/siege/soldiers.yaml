soldiers:
  - id: shrine_militia
    name: Militia
    flavour: It was a hay fork this morning.
    attack: {cooldown: 2.8}

  - id: shrine_knight
    name: Shrine Knight
    flavour: Stands where she is put.
    armour: [{types: [metal], pieces: 3}]
    attack: {damage: heavy, cooldown: 3}

  - id: shrine_ranger
    name: Ranger
    flavour: Looks up now and then, which is rare in a soldier.
    attack: {damage: piercing, range: 3, cooldown: 2.4}

  - id: shrine_hound
    name: Hound
    flavour: Has been waiting all night for this.
    speed: 4
    body: 2
    attack: {cooldown: 2.4}

  - id: oak_treant
    name: Treant
    flavour: The road was here second.
    speed: 1.5
    blocks: 3
    armour: [{types: [melts], pieces: 3}, {types: [normal], pieces: 3}]
    attack: {damage: heavy, cooldown: 2}
