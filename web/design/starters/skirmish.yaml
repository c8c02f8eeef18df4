name: New skirmish
rules: skirmish
options: { deathSaves: true, opportunityAttacks: true }
heroes: []
monsters: []
