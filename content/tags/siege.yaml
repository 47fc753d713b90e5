tags:
  - {id: relic, name: relic, about: A bonus that only a boss drops.}
