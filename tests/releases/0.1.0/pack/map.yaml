map:
  orchard:
    name: The Orchard
    kind: { encounter: boar }
    text: The short way to the mill runs through the orchard. The boar was here first.
    entry: [startQuest: windfalls]
    roads:
      - { to: smithy, minutes: 20, text: "Hammering, and a price list." }
      - { to: hayloft, minutes: 10, text: Somewhere soft. }

  smithy:
    name: The Smithy
    kind: reward
    text: The smith will not talk about the mill, but she will sell you something for it.
    choices:
      - { id: tripwire, label: Buy a tripwire, cost: { coin: 5 }, then: [gainCard: tripwire] }
      - { id: hone, label: Have something honed, cost: { coin: 5 }, then: [upgradeCard] }
      - { id: leave, label: Keep your money }
    roads: [{ to: mill, minutes: 15 }]

  hayloft:
    name: The Hayloft
    kind: camp
    text: Nobody is using the hay.
    choices:
      - { id: nap, label: Take a nap, then: [healPercent: 100, minutes: 30] }
    roads: [{ to: mill, minutes: 15 }]

  mill:
    name: The Mill
    kind: { encounter: millstone }
    text: The millstone has got up and is standing in the door.
    roads: [{ to: supper, minutes: 5 }]

  supper:
    name: Fresh Bread
    kind: ending
    text: The wheel turns again. You are paid in the first loaf.
