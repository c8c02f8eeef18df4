name: A Blessing and a Smite
rules: skirmish
map: |
  ######
  #CPo.#
  #RW..#
  ######
heroes:
  - name: Cleric
    token: C
    hp: 30
    ac: 15
    initiative: 50
    actions: [{ name: Bless, aim: ally, range: 6, targets: 2, effect: { turns: 10, modifiers: { attacks: 1d4 } } }]
  - name: Paladin
    token: P
    hp: 30
    ac: 15
    initiative: 25
    slots: [2, 1]
    actions: [{ name: Sword, toHit: 5, damage: 1d8 }]
    riders: [{ name: Divine Smite, cost: { slot: 1 }, damage: 2d8 radiant, upcast: 1d8 }]
  - { name: Rogue, token: R, hp: 30, ac: 15, actions: [{ name: Knife, toHit: 3, damage: 1d4 }] }
  - { name: Wizard, token: W, hp: 30, ac: 15, actions: [{ name: Staff, toHit: 3, damage: 1d4 }] }
monsters:
  - { name: Ogre, token: o, hp: 200, ac: 10, actions: [{ name: Club, toHit: 3, damage: 1d4 }] }
