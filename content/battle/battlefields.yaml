# `A` and `D` are where the attacker and the defender deploy, and `F` is the banner. The reference has the other marks.
# Each terrain's `swaps` turn these grounds into its own.
battlefields:
  # The seed fills each `?`, and may leave each `%` out.
  - id: open_field
    name: Open Field
    flavour: Two lines, and the ground between them.
    weight: 20
    rows:
      - "A A ? ? ? ? ? ? ? ? D D"
      - " A A ? ? ? ? ? ? ? ? D D"
      - "A A ? ? ? ? ? ? ? ? D D"
      - " A A ? ? ? ? ? F ? ? D D"
      - "A A ? ? ? ? ? ? ? ? D D"
      - " A A ? ? ? ? ? ? ? ? D D"
      - "A A ? ? ? ? ? ? ? ? D D"
      - " A A ? ? ? ? ? ? ? ? D D"

  - id: broad_country
    name: Broad Country
    flavour: Room to go round.
    weight: 20
    rows:
      - "x x % % % % % % % % % % % x x"
      - " x % ? ? ? ? ? ? ? ? ? ? ? % x"
      - "% ? A A ? ? ? ? ? ? ? D D ? %"
      - " % ? A A ? ? ? ? ? ? ? D D ? %"
      - "? ? A A ? ? ? ? ? F ? D D ? ?"
      - " ? ? A A ? ? ? ? ? ? ? D D ? ?"
      - "% ? A A ? ? ? ? ? ? ? D D ? %"
      - " % ? A A ? ? ? ? ? ? ? D D ? %"
      - "x % ? ? ? ? ? ? ? ? ? ? ? % x"
      - " x x % % % % % % % % % % % x x"

  - id: narrow_valley
    name: Narrow Valley
    flavour: No way round. The front rank decides it.
    weight: 15
    rows:
      - "x % % % ? ? % % ? ? % % % x"
      - " A A A ? ? ? ? ? ? ? ? D D D"
      - "A A A ? ? ? ? ? F ? ? D D D"
      - " A A A ? ? ? ? ? ? ? ? D D D"
      - "A A A ? ? ? ? ? ? ? ? D D D"
      - " x % % % ? ? % % ? ? % % % x"

  - id: far_corners
    name: Far Corners
    flavour: Each side has a long flank and a short one.
    weight: 15
    rows:
      - "x x % % ? ? ? ? D D D D"
      - " x % ? ? ? ? ? ? D D D D"
      - "% ? ? ? ? ? ? ? ? D D D"
      - " % ? ? ? ? ? F ? ? ? ? D"
      - "? ? ? ? ? ? ? ? ? ? ? %"
      - " % ? ? ? ? ? ? ? ? ? ? ?"
      - "A ? ? ? ? ? ? ? ? ? ? %"
      - " A A A ? ? ? ? ? ? ? ? %"
      - "A A A A ? ? ? ? ? ? % x"
      - " A A A A ? ? ? ? % % x x"

  - id: clearing
    name: The Clearing
    flavour: Close enough to count their teeth.
    weight: 12
    rows:
      - "x x % ? ? ? ? % x x"
      - " x A ? ? ? ? ? ? D x"
      - "A A ? ? ? ? ? ? D D"
      - " A A A ? ? ? F D D D"
      - "A A A ? ? ? ? D D D"
      - " A A ? ? ? ? ? ? D D"
      - "x A ? ? ? ? ? ? D x"
      - " x x % ? ? ? ? % x x"

  - id: ambush
    name: Ambush
    flavour: They were on both sides all along.
    weight: 8
    rows:
      - "x x % % % % ? ? ? % % % % x x"
      - " x % ? ? ? ? ? ? ? ? ? ? ? % x"
      - "D D ? ? ? ? ? ? ? ? ? ? ? D D"
      - " D ? ? ? ? ? A A A ? ? ? ? ? D"
      - "D D ? ? ? ? A A A ? ? F ? D D"
      - " D D ? ? ? ? A A A ? ? ? ? D D"
      - "D ? ? ? ? ? A A A ? ? ? ? ? D"
      - " D D ? ? ? ? ? ? ? ? ? ? ? D D"
      - "x % ? ? ? ? ? ? ? ? ? ? ? % x"
      - " x x % % % % ? ? ? % % % % x x"

  - id: wild_lair
    name: The Den
    flavour: Something large sleeps here, and not deeply.
    sites: [lair]
    reinforcements: 350
    rows:
      - "x x % % ? ? ? ? % % k k x x"
      - " x % ? ? ? ? ? ? ? ? D D k x"
      - "A A ? ? ? ? ? ? ? ? D D D k"
      - " A A A ? ? ? ? ? ? F D D D k"
      - "A A A ? ? ? ? ? ? ? D D E k"
      - " A A ? ? ? ? ? ? ? ? D D D k"
      - "A A ? ? ? ? ? ? ? ? ? D k x"
      - " x x % % ? ? ? ? % % k k x x"

  # Made by hand
  - id: river_bridge
    name: The Bridge
    flavour: One dry way over, and one wet one far to the south.
    terrains: [grassland, woodland, marsh, tundra]
    rows:
      - "x w w b . . ~ ~ . b w w x"
      - " A A b . h . ~ . . h . D D"
      - "A A . . . . ~ ~ . . . D D"
      - " A A r r r r = = r F r D D"
      - "A A . b . . ~ ~ . b . D D"
      - " A A . . h . ~ . h . . D D"
      - "A A w . . . s s . . . D D"
      - " x w w b . . s s . b w w x"
      - "x x w $ . ~ ~ . . w E x x"

  - id: twin_fords
    name: Twin Fords
    flavour: Whoever crosses first is caught in the water.
    terrains: [grassland, woodland, marsh, tundra]
    rows:
      - "x w . . b ~ ~ . b . w w x"
      - " A A . . . s s . . . h D D"
      - "A A . h . s s . b . . D D"
      - " A A . w . ~ ~ ~ . w . D D"
      - "A A . . . ~ ~ h . F . D D"
      - " A A . w . ~ ~ ~ . w . D D"
      - "A A . b . . s s . h . D D"
      - " x A . h . . s s . . . D x"
      - "x x w $ . b ~ ~ . b w x x"

  - id: high_pass
    name: The High Pass
    flavour: A cliff on one hand and a long drop on the other.
    terrains: [mountain, desert, tundra, ashland]
    weight: 14
    rows:
      - "x x k k k k k k k k k k x x"
      - " A A h . k k h h k k . h D D"
      - "A A b . . k . . k . . b D D"
      - " A A r r r r r r r F r r D D"
      - "A A . . o . . . . o . . D D"
      - " A A . b . V V . b . . E D D"
      - "A A . V V V V V V V . $ D D"
      - " x x V V V x x x V V V V x x"

  - id: ravine_crossing
    name: The Ravine
    flavour: Two ledges cross it, and neither has a rail.
    terrains: [mountain, desert, ashland, grassland]
    rows:
      - "x x k . . V V V . . k x x"
      - " A A . h . r r r . h . D D"
      - "A A . . b . V V . . . D D"
      - " A A . . . . V V . b . D D"
      - "A A . k . . V V F . k D D"
      - " A A . b . . V V . . . D D"
      - "A A . . h . r r . h . D D"
      - " x A . . $ . V V . . b D x"
      - "x x k . . V V V V . k x x"

  - id: beacon_hill
    name: Beacon Hill
    flavour: The top belongs to whoever gets there first.
    rows:
      - "x x x w . . b . b . . w x x"
      - " x x w . . . . . . . . . w x"
      - "x A A . . b h h . * . D D x"
      - " A A . . * h h h h . . . D D"
      - "A A . . . h h F h h . . D D"
      - " A A . . . h h h h * . . D D"
      - "x A A . * . h h b . . D D x"
      - " x A A . . . . . . . . D D x"
      - "x x w . b . . $ . b . w x x"

  - id: old_ruins
    name: The Old Ruins
    flavour: Half a temple, and a well that still works.
    rows:
      - "x b . . U U . U U . . b x"
      - " A A . . U , , , U . . D D"
      - "A A . b . , , , , b . D D"
      - " A A . . o , + , o . F D D"
      - "A A . h . , , , , h . D D"
      - " A A . . U , , , U . . D D"
      - "A A b . U U , U U . b D D"
      - " x w . . . b $ b . . . w x"

  - id: sunken_road
    name: The Sunken Road
    flavour: The trees are very close, and very quiet.
    terrains: [woodland, grassland, marsh, tundra]
    weight: 7
    reinforcements: 250
    rows:
      - "x x w w b D D D D b w w w x"
      - " x w w b . D D b h . b w w x"
      - "w b . . b . . . * . . b . w"
      - " A A A A A A . . b . . . w ."
      - "A A A A A A r r r r r F r E"
      - " w b . * . . . . b . . . $ w"
      - "x w w b . b h . D D b w w x"
      - " x x w w w b D D D D w w x x"

  - id: frozen_lake
    name: The Frozen Lake
    flavour: The short way has no cover at all.
    terrains: [tundra]
    weight: 25
    rows:
      - "x x w w b . h h . b w w x x"
      - " A A b . . I I I I . . b D D"
      - "A A . . I I i I I I . . D D"
      - " A A . I I I I I i I . F D D"
      - "A A . I I i I I I I I . D D"
      - " A A . . I I I I i I . . D D"
      - "A A b . . I I I I . . b D D"
      - " x w w b . h $ h . b w w x x"

  - id: lava_flow
    name: The Lava Flow
    flavour: Three tongues of rock, and fire between them.
    terrains: [ashland]
    weight: 25
    rows:
      - "x k . h . . L L . . h k x"
      - " A A . b . . . . . . b D D"
      - "A A . . L L L L L . . D D"
      - " A A . . . o . L L . . D D"
      - "A A . h . . . . . F . D D"
      - " A A . . L L . o . . . D D"
      - "A A . . L L L L L . . D D"
      - " x A . b . . . $ . . b D x"
      - "x x k . h . L L . h k x x"

  - id: oasis
    name: The Oasis
    flavour: Both sides are thirsty.
    terrains: [desert]
    weight: 25
    rows:
      - "x A h h . . q . . h h D x"
      - " A h . . * . . . * . . h D"
      - "A A . . . w + w . . . D D"
      - " A A . q w ~ ~ w . F . D D"
      - "A A . . . w ~ ~ w q . D D"
      - " A A . . . w + w . . . D D"
      - "A A . . * . . . * . . D D"
      - " A A h h . . q $ . h h D D"

  - id: causeway
    name: The Causeway
    flavour: The road is dry, and everybody knows where you will be.
    terrains: [marsh]
    weight: 25
    rows:
      - "x x ~ ~ b b s ~ ~ b b ~ x x"
      - " x b s B b b s s B b s b b x"
      - "A A b s s ~ ~ b s s . b D D"
      - " A A r r r r r r r F r r D D"
      - "A A s b B ~ ~ s B b s . D D"
      - " A A b b s s ~ b b s s b D D"
      - "A A ~ s b B s $ b B s b D D"
      - " A A x ~ ~ b b s ~ ~ b x D D"

  - id: crossroads
    name: The Crossroads
    flavour: Four streets, and a well in the middle.
    sites: [village, open]
    weight: 8
    rows:
      - "x x b . H H . r . H H . x x"
      - " x A b . H . c r r . H D D x"
      - "A A . . . . , , , . . . D D"
      - " A A r r r r , + , F r r D D"
      - "A A . H c . , , , . H . D D"
      - " A A . H H . r . o H H . D D"
      - "x A A . b . H r . b . D D x"
      - " A A . w . . H r $ . w . E x"

  - id: farmstead
    name: The Farmstead
    flavour: A barn, a hedge and somebody's winter stores.
    sites: [village, open]
    weight: 8
    rows:
      - "x w u u u . . H H . . w x"
      - " A A u u u . * H H c . D D"
      - "A A . . . . * . . K . D D"
      - " A A r r r r r r r F r D D"
      - "A A . . b . * . P . . D D"
      - " A A . h . . * c H H . D D"
      - "A A u u u . . o H H . D D"
      - " x N u u u . $ . . . w E x"

  - id: stockade
    name: The Stockade
    flavour: Timber walls, and a gate that has seen better years.
    sites: [fort]
    longer: 500
    reinforcements: 450
    rows:
      - "x x w . b . . W W W W W W W"
      - " x A b . . . ^ W Y D D . D W"
      - "A A . . h . . p . D D . D W"
      - " A A . . . . P W . , K . D W"
      - "A A r r r r r g , , F , E W"
      - " A A . . . . P W . , c . D W"
      - "A A . . b . . p . D D . . W"
      - " x A A . . o ^ W Y D D . $ W"
      - "x x w . h . . W W W W W W W"

  - id: border_fort
    name: The Border Fort
    flavour: Stone all round, but the south wall was never finished.
    sites: [fort]
    longer: 500
    reinforcements: 450
    rows:
      - "x x x k . . b . W W W W W W W"
      - " x A A . . h . W Y , D D D , W"
      - "A A . . . . . P W , D D , D W"
      - " A A . . b . . W , , , K , D W"
      - "A A r r r r r r g , , F , E W"
      - " A A . . . . P W , , , , D D W"
      - "A A . . h . . P W Y , H , D W"
      - " x A A . . o . . W W ^ R W W W"
      - "x x w . . b . . . P . . . . ."
      - " x x x w $ . . b . . h . w x x"

  - id: river_keep
    name: The River Keep
    flavour: A moat, a bridge, and two towers that watch it.
    sites: [fort]
    terrains: [grassland, woodland, marsh, tundra]
    longer: 500
    reinforcements: 450
    rows:
      - "x w b . . ~ ~ W W W W W W W"
      - " A A . h . ~ W Y , D D D , W"
      - "A A . . b ~ ~ W , , D D , W"
      - " A A . . P ~ W , , K , D E W"
      - "A A r r r = = g , , F , D W"
      - " A A . . P ~ W , , , , D D W"
      - "A A . b . ~ ~ W Y , D D $ W"
      - " x A . h . s s p , R , , H W"
      - "x x w . . s s W W W W W W W"

  - id: citadel
    name: The Citadel
    flavour: Two gates in the wall, and a throne behind them.
    sites: [capital]
    longer: 500
    reinforcements: 450
    rows:
      - "x x w . . b . W W W W W W W W W"
      - " x A . h . . ^ W Y , H , D D , W"
      - "A A . . . . . P g , , , D D , W"
      - " A A . . b . P W , , K , , D D W"
      - "A A r r r r r . W Y , F , D E W"
      - " A A . . o . P W Y , , , , D D W"
      - "A A . b . . . P W , , K , D D W"
      - " A A r r r r r r g , , , D D , W"
      - "x A . h . . ^ . W Y , H , $ , W"
      - " x x w . . b . . W W W W W W W W"

  - id: high_seat
    name: The High Seat
    flavour: One great gate, and a breach that is full of stakes.
    sites: [capital]
    longer: 500
    reinforcements: 450
    rows:
      - "x x x k . . b . . W W W W W W W"
      - " x x A . . h . . ^ R , , D D , W"
      - "x A A . . . . o . W , H , D D W"
      - " A A A . . b . P W Y , , , D D W"
      - "A A r r r r r P r g , K , D E W"
      - " A A A . . . . P W Y , F , D D W"
      - "x A A . . h . . P W , , , D D W"
      - " x A A . b . . . W Y , H , D $ W"
      - "x x w . . . k . . W W W W W W W"

  - id: bone_throne
    name: The Bone Throne
    flavour: Two totems keep its servants brave.
    sites: [lair]
    reinforcements: 350
    rows:
      - "x x k k k . . k k k k k x x"
      - " x k . . * . . . h . t . k x"
      - "A A . . . . k . . . D D D k"
      - " A A A . b . . . . F D D D k"
      - "A A A . . . o . . . D D E k"
      - " A A . . b . k . . . D D D k"
      - "A A . . * . . . h . t D k x"
      - " x x k k k $ . k k k k k x x"

  - id: the_pit
    name: The Pit
    flavour: The floor has holes in it, and the owner knows where.
    sites: [lair]
    rows:
      - "x x x k k . . . k k k x x"
      - " x A A . . V . h . . D D x"
      - "A A . b . . V . . D D D k"
      - " A A . . V . . . F D D D k"
      - "A A . . . . . V . D D D k"
      - " A A . h . V . . . . D k x"
      - "x A A . . . b V . $ k x x"
      - " x x k k . . . . k k x x x"
