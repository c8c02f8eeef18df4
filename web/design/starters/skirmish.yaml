name: New skirmish
rules: skirmish
heroes: []
monsters: []
