tags:
  - {id: nature, name: nature}
  - {id: cursed, name: cursed}
  - {id: top, name: top, plural: tops, about: A spinning Automate. It is launched away from the hero.}
