siege_elements:
  - {id: fire, name: Fire, melts: true, shot: fire, about: It lands twice on the frozen.}
  - {id: water, name: Water, shot: water, about: "Kills burning and electric enemies at once, whatever they wear."}
  - {id: electric, name: Electric, conducted: true, shot: lightning}
