# Written by `augury import effects`. Edit the table and import it again.
format: 1
source:
  file: effects.csv
  sha256: a5477e37c3e7f502cb8ec886bedef63c7717f96d87747b83161d77a33688eb48
  filter:
    keeps: periodic damage to hit points, with a negative base
    skills: []
effects:
  - row: 2
    skill: ember-brand
    component: burn
    rank: 1
    name: Burning
    spellTime: 1.5
    effect:
      kind: magical
      element: fire
      base: -4
      skillLvArg: 10
      period: 1
      effectTime: 4
    flat:
      damage: 5
      turns: 4
  - row: 3
    skill: ember-brand
    component: burn
    rank: 2
    name: Burning
    spellTime: 2.0
    effect:
      kind: magical
      element: fire
      base: -5
      skillLvArg: 10
      period: 1
      effectTime: 4
      effectTimeSkillArg: 15
    flat:
      damage: 7
      turns: 5
  - row: 4
    skill: barbed-line
    component: bleed
    rank: 1
    name: Bleeding
    spellTime: 1.0
    effect:
      kind: physical
      base: -3
      skillLvArg: 10
      period: 1
      effectTime: 3
      buffMaxLv: 12
    flat:
      damage: 4
      turns: 3
  - row: 5
    skill: barbed-line
    component: bleed
    rank: 2
    name: Bleeding
    spellTime: 1.5
    effect:
      kind: physical
      base: -4
      skillLvArg: 10
      period: 1
      effectTime: 4
      buffMaxLv: 12
    flat:
      damage: 5
      turns: 4
  - row: 6
    skill: marsh-fever
    component: fever
    rank: 1
    name: Fever
    effect:
      kind: magical
      element: poison
      base: -5
      skillLvArg: 0
      period: 2
      effectTime: 6
      hpPercent: true
      fixedPower: true
      noKill: true
  - row: 8
    skill: venom
    component: venom
    rank: 1
    name: Venom
    spellTime: 1.0
    effect:
      kind: physical
      base: -2
      skillLvArg: 10
      period: 1
      effectTime: 3
      levelDiffArg: 10
    flat:
      damage: 2
      turns: 3
skipped:
  - row: 7
    skill: marsh-fever
    component: thirst
    rank: 2
    reason: a drain is outside the model, which covers damage to hit points
  - row: 9
    skill: poultice
    component: knit
    rank: 1
    reason: a heal is outside the model, which covers damage to hit points
