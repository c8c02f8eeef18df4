# Added to the shipped campaign, so that a journey can begin anywhere on its road, in any state.
tree:
  giant: { name: Giant, at: [0, 6], modifiers: [{ stat: damage, op: add, value: 999 }] }
quests:
  gift: { name: Gift, points: 9, steps: [{ id: take, text: Take it. }] }
map:
  door:
    name: Door
    at: [-1, 1]
    entry: [startQuest: gift, finishStep: { quest: gift, step: take }]
    choices:
      - { id: hurt, label: Hurt, stay: true, then: [hurt: 65] }
      - { id: trail, label: Trail, stay: true, then: [startQuest: marrows-trail] }
      - { id: full, label: Full, stay: true, then: [gainCard: jab, gainCard: lunge, gainCard: brace, gainCard: sledge] }
      - { id: late, label: Late, stay: true, then: [minutes: 1046, reputation: { wardens: 50, ferrymen: 50 }] }
      - { id: go, label: Go }
    roads: [to: milestone, to: inn, to: shrine, to: barrow, to: pedlar, to: ferry, to: kilns, to: pass]
