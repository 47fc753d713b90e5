sounds:
  - {id: card_play_marsh_wisp, name: A wisp is lit, file: sounds/chime.ogg}
