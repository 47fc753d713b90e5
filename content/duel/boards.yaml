# Each is the same when turned half round, so that neither seat is favoured.
boards:
  - id: old_court
    name: The Old Court
    flavour: Bare stone, and a spring at either end.
    rows:
      - . . . p . . .
      - . . . . . . .
      - . e . s . . .
      - . . . . . . .
      - . . . s . e .
      - . . . . . . .
      - . . . p . . .
  - id: glade
    name: The Glade
    flavour: The forest is taking the flagstones back.
    rows:
      - n n . . . . p
      - n n . . e . .
      - . . . . . . .
      - . . . . . . .
      - . . . . . . .
      - . . e . . n n
      - p . . . . n n
  - id: blighted_yard
    name: The Blighted Yard
    flavour: Two crystals, and less clean ground each turn.
    rows:
      - n . . . s . C
      - . p . . . . c
      - . . . e . . .
      - s . s . s . s
      - . . . e . . .
      - c . . . . p .
      - C . s . . . n
  - id: four_springs
    name: Four Springs
    flavour: Whoever keeps moving keeps living.
    rows:
      - . . . n . . .
      - . p . . . p .
      - . . . c . . .
      - . . e . e . .
      - . . . c . . .
      - . p . . . p .
      - . . . n . . .
  - id: kings_terrace
    name: The King's Terrace
    flavour: Room to draw up an army.
    rows:
      - . . . . p . . . .
      - . n n . . . . . .
      - . n . . e . . . .
      - . . . s . s . . .
      - . . e . . . e . .
      - . . . s . s . . .
      - . . . . e . . n .
      - . . . . . . n n .
      - . . . . p . . . .
  - id: witchwood
    name: Witchwood
    flavour: Green on one hand and violet on the other.
    rows:
      - n n . . C . . . .
      - n n . . c . . p .
      - n . . . . . . . .
      - . . e . s . . . .
      - . . . . . . . . .
      - . . . . s . e . .
      - . . . . . . . . n
      - . p . . c . . n n
      - . . . . C . . n n
  - id: ley_cross
    name: The Ley Cross
    flavour: The ground hums.
    rows:
      - p . . . n . . . c
      - . . . . n . . c .
      - . . e . . . e . .
      - . . . . p . . . .
      - . s . e . e . s .
      - . . . . p . . . .
      - . . e . . . e . .
      - . c . . n . . . .
      - c . . . n . . . p
