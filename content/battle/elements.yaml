battle_elements:
  - {id: fire, name: Fire, shot: fire, impact: blast, sound: shot_fire}
  - {id: frost, name: Frost, shot: frost, impact: frost, sound: shot_frost}
  - {id: electric, name: Electric, shot: lightning, impact: zap, sound: shot_lightning}
  - {id: holy, name: Holy, shot: lightning, impact: blessing, sound: hit_blessing}
  - {id: dark, name: Dark, shot: curse, impact: curse, sound: shot_curse}
  - {id: venom, name: Venom, shot: water, impact: splash, sound: shot_water}
