# `args` are the folders of the mods. A change to one file can break another, so each mod is checked whole.
- id: shrinehold-check
  name: shrinehold check
  description: Checks a Shrinehold mod on top of the game's content.
  entry: shrinehold check
  args: ["."]
  language: python
  always_run: true
  pass_filenames: false
- id: shrinehold-try
  name: shrinehold try
  description: Runs a Shrinehold mod's examples through the game's rules.
  entry: shrinehold try
  args: ["."]
  language: python
  always_run: true
  pass_filenames: false
