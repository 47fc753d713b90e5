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
    flavour: A crystal in the very middle, and less clean ground each turn.
    rows:
      - n n . . . . p
      - n . . s . . .
      - . . s . . e .
      - s . . C . . s
      - . e . . s . .
      - . . . s . . n
      - p . . . . n n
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
    flavour: Old walls keep the curse in its corners.
    rows:
      - n n . . s . . . C
      - n n . . . s . p .
      - n . . . . . s . .
      - . . e . . . . s .
      - s . . . . . . . s
      - . s . . . . e . .
      - . . s . . . . . n
      - . p . s . . . n n
      - C . . . s . . n n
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
