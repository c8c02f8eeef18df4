# Figures from SRD 5.1; see ATTRIBUTION.txt. Distances are in squares of 5 feet, and an area's
# `targets` is how many it catches with no map. The caster supplies each DC and attack bonus.

- name: Eldritch Blast
  classes: [warlock]
  attack: true
  gainsStrikes: true
  action: { range: 24, ranged: true, damage: 1d10 force }
- name: Fire Bolt
  classes: [sorcerer, wizard]
  attack: true
  action: { range: 24, ranged: true, damage: 1d10 fire }
- name: Poison Spray
  classes: [druid, sorcerer, warlock, wizard]
  action: { range: 2, save: { ability: con, damage: 1d12 poison } }
- name: Produce Flame
  classes: [druid]
  attack: true
  action: { range: 6, ranged: true, damage: 1d8 fire }
- name: Ray of Frost
  classes: [sorcerer, wizard]
  attack: true
  action:
    range: 12
    ranged: true
    damage: 1d8 cold
    effect: { turns: 1, clock: sourceTurnStart, modifiers: { speed: -2 } }
- name: Sacred Flame
  classes: [cleric]
  action: { range: 12, save: { ability: dex, damage: 1d8 radiant } }
- name: Shocking Grasp
  classes: [sorcerer, wizard]
  partly: the loss of reactions
  attack: true
  action: { damage: 1d8 lightning }
- name: Vicious Mockery
  classes: [bard]
  action:
    range: 12
    save:
      ability: wis
      damage: 1d4 psychic
      effect: { turns: 1, endsOnAttack: true, modifiers: { disadvantage: true } }

- name: Bane
  level: 1
  classes: [bard, cleric]
  action:
    range: 6
    targets: 3
    concentration: true
    save: { ability: cha, effect: { turns: 10, modifiers: { attacks: -1d4, saves: -1d4 } } }
    upcast: { targets: 1 }
- name: Bless
  level: 1
  classes: [cleric, paladin]
  action:
    aim: ally
    range: 6
    targets: 3
    concentration: true
    effect: { turns: 10, modifiers: { attacks: 1d4, saves: 1d4 } }
    upcast: { targets: 1 }
- name: Burning Hands
  level: 1
  classes: [sorcerer, warlock, wizard]
  action:
    range: 0
    area: { shape: cone, size: 3 }
    save: { ability: dex, damage: 3d6 fire, half: true }
    upcast: { dice: 1d6 }
- name: Cure Wounds
  level: 1
  classes: [bard, cleric, druid, paladin, ranger]
  addsModifier: true
  action: { aim: ally, heal: 1d8, upcast: { dice: 1d8 } }
- name: Divine Favor
  level: 1
  classes: [paladin]
  action:
    time: bonus
    aim: self
    concentration: true
    effect: { turns: 10, modifiers: { damage: 1d4 radiant } }
- name: Entangle
  level: 1
  classes: [druid]
  partly: the difficult ground
  action:
    range: 18
    area: { shape: cube, size: 4 }
    concentration: true
    save: { ability: str, effect: { conditions: [restrained], turns: 10, escapeDc: 0 } }
- name: Faerie Fire
  level: 1
  classes: [bard, druid]
  action:
    range: 12
    area: { shape: cube, size: 4 }
    concentration: true
    save: { ability: dex, effect: { turns: 10, modifiers: { exposed: true } } }
- name: Guiding Bolt
  level: 1
  classes: [cleric]
  attack: true
  action:
    range: 24
    ranged: true
    damage: 4d6 radiant
    effect: { turns: 1, clock: sourceTurnEnd, endsWhenAttacked: true, modifiers: { exposed: true } }
    upcast: { dice: 1d6 }
- name: Healing Word
  level: 1
  classes: [bard, cleric, druid]
  addsModifier: true
  action: { time: bonus, aim: ally, range: 12, heal: 1d4, upcast: { dice: 1d4 } }
- name: Hellish Rebuke
  level: 1
  classes: [warlock]
  action:
    time: reaction
    range: 12
    save: { ability: dex, damage: 2d10 fire, half: true }
    upcast: { dice: 1d10 }
- name: Hunter's Mark
  level: 1
  classes: [ranger]
  partly: moving the mark without a slot
  action: { time: bonus, range: 18, concentration: true, effect: { modifiers: { mark: 1d6 } } }
- name: Inflict Wounds
  level: 1
  classes: [cleric]
  attack: true
  action: { damage: 3d10 necrotic, upcast: { dice: 1d10 } }
- name: Magic Missile
  level: 1
  classes: [sorcerer, wizard]
  action: { range: 24, strikes: 3, damage: 1d4+1 force, upcast: { strikes: 1 } }
- name: Shield
  level: 1
  classes: [sorcerer, wizard]
  reaction: { ac: 5, lasts: true }
- name: Shield of Faith
  level: 1
  classes: [cleric, paladin]
  action: { time: bonus, aim: ally, range: 12, concentration: true, effect: { modifiers: { ac: 2 } } }
- name: Thunderwave
  level: 1
  classes: [bard, druid, sorcerer, wizard]
  action:
    range: 0
    area: { shape: cube, size: 3 }
    save: { ability: con, damage: 2d8 thunder, half: true, push: 2 }
    upcast: { dice: 1d8 }

- name: Blindness/Deafness
  level: 2
  classes: [bard, cleric, sorcerer, wizard]
  action:
    range: 6
    save: { ability: con, effect: { conditions: [blinded], turns: 10, repeatSave: { ability: con } } }
    upcast: { targets: 1 }
- name: Blur
  level: 2
  classes: [sorcerer, wizard]
  action: { aim: self, concentration: true, effect: { turns: 10, modifiers: { obscured: true } } }
- name: Hold Person
  level: 2
  classes: [bard, cleric, druid, sorcerer, warlock, wizard]
  action:
    range: 12
    concentration: true
    save: { ability: wis, effect: { conditions: [paralyzed], turns: 10, repeatSave: { ability: wis } } }
    upcast: { targets: 1 }
- name: Invisibility
  level: 2
  classes: [bard, sorcerer, warlock, wizard]
  action: { aim: ally, concentration: true, effect: { conditions: [invisible], endsOnAttack: true } }
- name: Scorching Ray
  level: 2
  classes: [sorcerer, warlock, wizard]
  attack: true
  action: { range: 24, ranged: true, strikes: 3, damage: 2d6 fire, upcast: { strikes: 1 } }
- name: Shatter
  level: 2
  classes: [bard, sorcerer, warlock, wizard]
  action:
    range: 12
    area: { shape: sphere, size: 2 }
    save: { ability: con, damage: 3d8 thunder, half: true }
    upcast: { dice: 1d8 }
- name: Spiritual Weapon
  level: 2
  classes: [cleric]
  partly: the strike on the turn that it is cast, and higher slots
  attack: true
  addsModifier: true
  action: { time: bonus, aim: self, effect: { turns: 10 } }
  sustains: { name: Spiritual Weapon strike, time: bonus, range: 12, damage: 1d8 force }

- name: Call Lightning
  level: 3
  classes: [druid]
  partly: the bolts after the first
  action:
    range: 24
    area: { shape: sphere, size: 1 }
    save: { ability: dex, damage: 3d10 lightning, half: true }
    upcast: { dice: 1d10 }
- name: Fireball
  level: 3
  classes: [sorcerer, warlock, wizard]
  action:
    range: 30
    area: { shape: sphere, size: 4 }
    targets: 4
    save: { ability: dex, damage: 8d6 fire, half: true }
    upcast: { dice: 1d6 }
- name: Hypnotic Pattern
  level: 3
  classes: [bard, sorcerer, warlock, wizard]
  action:
    range: 24
    area: { shape: cube, size: 6 }
    targets: 4
    concentration: true
    save:
      ability: wis
      effect: { name: Hypnotised, conditions: [charmed, incapacitated], turns: 10, endsOnDamage: true }
- name: Lightning Bolt
  level: 3
  classes: [druid, sorcerer, wizard]
  action:
    range: 0
    area: { shape: line, size: 20 }
    targets: 3
    save: { ability: dex, damage: 8d6 lightning, half: true }
    upcast: { dice: 1d6 }
- name: Mass Healing Word
  level: 3
  classes: [cleric]
  addsModifier: true
  action: { time: bonus, aim: ally, range: 12, targets: 6, heal: 1d4, upcast: { dice: 1d4 } }
- name: Spirit Guardians
  level: 3
  classes: [cleric]
  partly: the slowing, and higher slots
  action: { aim: self, concentration: true, effect: { turns: 100 } }
  sustains:
    name: Guardian spirits
    time: aura
    range: 3
    save: { ability: wis, damage: 3d8 radiant, half: true }

- name: Blight
  level: 4
  classes: [druid, sorcerer, warlock, wizard]
  action: { range: 6, save: { ability: con, damage: 8d8 necrotic, half: true }, upcast: { dice: 1d8 } }
- name: Greater Invisibility
  level: 4
  classes: [bard, sorcerer, wizard]
  action: { aim: ally, concentration: true, effect: { conditions: [invisible], turns: 10 } }
- name: Ice Storm
  level: 4
  classes: [druid, sorcerer, wizard]
  partly: the difficult ground
  action:
    range: 60
    area: { shape: sphere, size: 4 }
    targets: 4
    save: { ability: dex, damage: 2d8 bludgeoning + 4d6 cold, half: true }
    upcast: { dice: 1d8 }

- name: Cone of Cold
  level: 5
  classes: [sorcerer, wizard]
  action:
    range: 0
    area: { shape: cone, size: 12 }
    targets: 6
    save: { ability: con, damage: 8d8 cold, half: true }
    upcast: { dice: 1d8 }
- name: Flame Strike
  level: 5
  classes: [cleric, paladin, warlock]
  action:
    range: 12
    area: { shape: sphere, size: 2 }
    save: { ability: dex, damage: 4d6 fire + 4d6 radiant, half: true }
    upcast: { dice: 1d6 }
- name: Hold Monster
  level: 5
  classes: [bard, sorcerer, warlock, wizard]
  action:
    range: 18
    concentration: true
    save: { ability: wis, effect: { conditions: [paralyzed], turns: 10, repeatSave: { ability: wis } } }
    upcast: { targets: 1 }
- name: Mass Cure Wounds
  level: 5
  classes: [bard, cleric, druid]
  addsModifier: true
  action: { aim: ally, range: 12, targets: 6, heal: 3d8, upcast: { dice: 1d8 } }

- name: Chain Lightning
  level: 6
  classes: [sorcerer, wizard]
  action:
    range: 30
    targets: 4
    save: { ability: dex, damage: 10d8 lightning, half: true }
    upcast: { targets: 1 }
- name: Circle of Death
  level: 6
  classes: [sorcerer, warlock, wizard]
  action:
    range: 30
    area: { shape: sphere, size: 12 }
    targets: 8
    save: { ability: con, damage: 8d6 necrotic, half: true }
    upcast: { dice: 2d6 }
- name: Disintegrate
  level: 6
  classes: [sorcerer, wizard]
  action: { range: 12, save: { ability: dex, damage: 10d6+40 force }, upcast: { dice: 3d6 } }
- name: Harm
  level: 6
  classes: [cleric]
  partly: the lowered hit point maximum
  action: { range: 12, save: { ability: con, damage: 14d6 necrotic, half: true } }
- name: Heal
  level: 6
  classes: [cleric, druid]
  action: { aim: ally, range: 12, heal: 70, upcast: { dice: 10 } }

- name: Finger of Death
  level: 7
  classes: [sorcerer, warlock, wizard]
  action: { range: 12, save: { ability: con, damage: 7d8+30 necrotic, half: true } }
- name: Fire Storm
  level: 7
  classes: [cleric, druid, sorcerer]
  action:
    range: 30
    area: { shape: cube, size: 6, selective: true }
    targets: 6
    save: { ability: dex, damage: 7d10 fire, half: true }

- name: Sunburst
  level: 8
  classes: [druid, sorcerer, wizard]
  action:
    range: 30
    area: { shape: sphere, size: 12 }
    targets: 8
    save:
      ability: con
      damage: 12d6 radiant
      half: true
      effect: { conditions: [blinded], turns: 10, repeatSave: { ability: con } }

- name: Meteor Swarm
  level: 9
  classes: [sorcerer, wizard]
  partly: the three other meteors
  action:
    range: 1056
    area: { shape: sphere, size: 8 }
    targets: 8
    save: { ability: dex, damage: 20d6 fire + 20d6 bludgeoning, half: true }
