siege_layouts:
  - id: river_valley
    name: River Valley
    flavour: One winding track and two bridges. No two valleys are alike.
    waves: 114

  - id: twin_gates
    name: Twin Gates
    flavour: Two roads that meet at your door. Hold both, or hold the fork.
    influence: 9.5
    gates_open: 5
    waves: 86
    rows:
      - ttxttttttttttttttttttttttttttttt
      - xxxxxx..ttt....tt.ttttttt.t.tttt
      - xxxxxx.........................t
      - xxxxxxrrrrrrGrrrrrr............t
      - xxKxxxr...........r............t
      - xxxxxxr...........rrrrrr.......t
      - xxrrrrr................r.......t
      - xxxxxx..oooooooo.......rrrrrS..t
      - xxxxxx..oooooooo.......r.......t
      - xxxxxxx...........rrrrrr.......t
      - xxKxxxx.rrrrr.....r............t
      - xxxxxxx.r...r.....r............t
      - xxrrrrrrr...rrGrrrr............t
      - xxxxxx.........................t
      - t.x..ttttt...t.t..tttttttt.t.ttt
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt

  - id: heartland
    name: Heartland
    flavour: The shrine is in the middle, and there is no such thing as behind.
    influence: 7.5
    gates_open: 6
    waves: 57
    rows:
      - tttttttttttttttttttttttttttttttt
      - t.xtt..tttttt..www....ttt..ttt.t
      - xxxxx.........wwwww..........x.t
      - xxxxxx..........w......rrGrxxxxx
      - xxxxxx...rrrrr.........r..rxxxxx
      - xxxxxx...r...r.........r..rxxxxx
      - xxKxxxx..r...r.........r..rxxxxx
      - xxxxxx...r...r.........r.xrxxKxx
      - xxrrrr...r...rrrSrrr...r..rxxxxx
      - xxxxxr...r.........r...r..rrrrxx
      - xxxxxr...r.........r...r..xxxxxx
      - t.x..r...r.........rrrrr...xxxxx
      - t....rrGrr...................x.t
      - t.............wwwww............t
      - tt.....t.....twwwwwttt.........t
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt

  - id: lakeland
    name: Lakeland
    flavour: Little dry ground, and a long shot across the water to every shore.
    patches: 40
    waves: 118
    rows:
      - tttttttttttttttttttttttttttttttt
      - ttxttttt..tt.tttt....tttt....ttt
      - xxxxx....................wwwww.t
      - xxxxxx.......rrGrrrrrrr.wwwwwwwt
      - xxxxxxx...ww.r........r..wwwww.t
      - xxxxxxx..wwwwr..wwww..r........t
      - xxKxxxx.wwwwwbwwwwwww.r........t
      - xxxxxxx.wwwwwbwwwwwww.r........t
      - xxrrrrr..wwwwbwwwwwww.r..rrrS..t
      - xxxxxxr...ww.r.wwwwww.r..r.....t
      - xxxxx.r......r..wwww..r..r.....t
      - t.x...r......r...ww...r..r.....t
      - t.....rrrrrrrr........rrrr.....t
      - t...............wwwww..........t
      - tt..tttt....ttwwwwwwwww...tttttt
      - ttttttttttttttttwwwwwttttttttttt
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt

  - id: cliff_pass
    name: Cliff Pass
    flavour: A short road between cliffs. Every ledge counts, and so does every step won back.
    patches: 30
    influence: 9.5
    waves: 89
    rows:
      - tttttttttoooooooooooooootttttttt
      - t.x.....oooooooooooooooo.tt....t
      - xxxxx....oooooooooooooooo......t
      - xxxxxx.......oooooooooooo......t
      - xxxxxxxrrrrr.ooooooooooo.......t
      - xxxxxxxr...r.oooo..............t
      - xxKxxxxr.o.r.oooo.rrrrrr.......t
      - xxxxxxxr.o.r.oooo.r....r.......t
      - xxrrrrrr.o.r.oooo.r.oo.r.......t
      - xxxxxx...o.r.oooo.r.oo.rrrrrS..t
      - xxxxx....o.r......r.oo.........t
      - t.x.....oo.rrrrrGrr.oooo.......t
      - t........o..........oooo.......t
      - t.......ooooooooooooooooo......t
      - t..tt.t.ooooooooooooooooo.....tt
      - tttttttttoooooooooooooootttttttt
      - ttttttttooooooooooooooooottttttt
      - ttttttttooooooooooooooooottttttt

  - id: coiled_road
    name: Coiled Road
    flavour: They pass the shrine twice before they reach it, unless you open a short cut.
    influence: 6
    waves: 153
    rows:
      - tttttttttttttttttttttttttttttttt
      - ttxt........tt...t......t.tt...t
      - xxxxx..........................t
      - xxxxxx.rrrrrrrrrrrrrrrGrrrr....t
      - xxxxxxxr....oooooo........r....t
      - xxxxxxxr....oooooo........r....t
      - xxKxxxxr.......rrrrrrrrr..r....t
      - xxxxxxxr..ww...r.......r..r....t
      - xxrrrrrr..ww...r.......r..r....t
      - xxxxxx....ww...r...Srrrr..r....t
      - xxxxx.....ww...r..........r....t
      - t.x.......ww...r..........r....t
      - t..............rrrrrrrrrrrr....t
      - t..............................t
      - t.....ttt..ttttt..ttttt..ttttttt
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt

  - id: open_plain
    name: Open Plain
    flavour: A straight road and room to spare. Build on it, and make your own bends.
    patches: 20
    influence: 12
    waves: 71
    rows:
      - tttttttttttttttttttttttttttttttt
      - ttx.tttt..t.tttt....t.t.tttttttt
      - xxxxx..........................t
      - xxxxxx.........................t
      - xxxxxxx........................t
      - xxxxxxx........................t
      - xxKxxxx........................t
      - xxxxxxx........................t
      - xxrrrrrrrrrrrGrrrrrrrrrrrrrrS..t
      - xxxxxx.........................t
      - xxxxx..........................t
      - t.x............................t
      - t..............................t
      - t..............................t
      - ttt...tt...t.....tttt..tttt..ttt
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt
      - tttttttttttttttttttttttttttttttt
