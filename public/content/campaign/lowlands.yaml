# From the milestone to the river.
map:
  milestone:
    name: The Last Milestone
    kind: { encounter: wolf }
    at: [0, 1]
    text: It is the first week of harvest, and it is snowing. A wolf is sitting on the milestone.
    aftermath: >-
      The wolf comes apart into sleet. The stone says that winter is no distance away at all, and
      the correction is in Ilse Marrow's lettering. The barley will be dead in eighteen hours. She
      has left her satchel under the stone, and there is room in yours for one thing.
    entry: [startQuest: last-milestone]
    choices:
      - { id: chain, label: Take her measuring chain, then: [gainCard: chain-trip] }
      - { id: tinder, label: Take her tinderbox, then: [gainCard: firebrand] }
      - { id: sketchbook, label: Take her sketchbook, then: [gainCard: field-sketch] }
    exit: [startQuest: marrows-trail]
    roads:
      - { to: inn, minutes: 50, text: "The long way, with a fire and gossip at the end of it." }
      - { to: toll, minutes: 20, text: The short way. Somebody is charging for it. }

  inn:
    name: The Plough and Compass
    kind: { site: inn }
    at: [1, 0]
    text: >-
      Half the parish is in here, because the other half of the parish is under snow. They have
      been shut in together for nine days, and have run out of safe things to say.
    entry: [healPercent: 20, reputation: { ferrymen: 5 }]
    roads: [{ to: shrine, minutes: 30 }]

  toll:
    name: Gant's Toll
    kind: { encounter: tollman }
    at: [1, 2]
    text: >-
      The toll was a penny until the snow came. Now it is whatever you have, and there is a heap of
      other people's winter coats behind the hut.
    aftermath: Gant leaves by the ditch. The coats are still here, and so is his box of tricks.
    choices:
      - id: coats
        label: Carry the coats back to their owners
        text: It takes a while. One of them insists that you have her late husband's shield.
        then: [minutes: 40, reputation: { wardens: 5, ferrymen: 10 }, gainCard: bulwark]
      - { id: stakes, label: Take his throwing stakes, then: [gainCard: thrown-stake] }
      - { id: knives, label: Take his knives, then: [gainCard: flurry] }
      - { id: purse, label: Take his strongbox, then: [wallet: { coin: 12 }, reputation: { wardens: -5 }] }
    roads: [{ to: shrine, minutes: 20 }]

  shrine:
    name: The Wayside Shrine
    kind: camp
    at: [2, 1]
    text: >-
      Three walls and most of a roof. The wardens have left a poacher chained to the saint until
      somebody has time to try him. His name is Tobb, and his lips are blue.
    choices:
      - id: free
        label: Pick Tobb's lock
        text: He says that he owes you one, and that he is very good at turning up.
        stay: true
        then: [flag: tobb-went-free, reputation: { wardens: -5, ferrymen: 10 }]
      - { id: sleep, label: Sleep an hour by the lamp, then: [healPercent: 60, minutes: 60] }
      - { id: drill, label: Practise until you are warm, then: [upgradeCard, minutes: 30] }
      - { id: go, label: Press on }
    roads:
      - { to: barrow, minutes: 30, text: Marrow's footprints go this way. So do some older ones. }
      - { to: watchpost, minutes: 40, text: The wardens have lit a beacon. They want hands. }

  barrow:
    name: The Boundary Barrow
    kind: { encounter: knight }
    at: [3, 0]
    text: >-
      The mound has been opened from the inside. Its tenant is pacing out the parish, over and over,
      and getting a different answer each time. He is heavily armoured and in no mood.
    aftermath: >-
      You show him the old boundary on your own map, and he lies down on it with a sigh. He had been
      using a page of Marrow's notebook to keep count.
    entry: [startQuest: unquiet-ground]
    choices:
      - { id: guard, label: Learn his guard, then: [gainCard: riposte] }
      - { id: stroke, label: Learn his last stroke, then: [gainCard: dead-reckoning] }
      - id: turf
        label: Put the turf back properly
        text: It is the kind of thing that wardens notice.
        then: [minutes: 30, reputation: { wardens: 15 }, healPercent: 25]
    roads: [{ to: pedlar, minutes: 30 }]

  pedlar:
    name: The Pedlar's Cart
    kind: reward
    at: [4, 0]
    text: >-
      Nan Tuckett is open for business, from the roof of her cart. There is a boar underneath it.
      She says that the prices are the same either way.
    choices:
      - id: boar
        label: See to the boar
        stay: true
        then: [fight: boar]
      - { id: ink, label: Buy a bottle that leaks, stay: true, cost: { coin: 9 }, then: [gainCard: spilt-ink] }
      - { id: hammer, label: Buy a bell hammer, stay: true, cost: { coin: 14 }, then: [gainCard: bell-ringer] }
      - { id: line, label: Buy a pike line, stay: true, cost: { coin: 9 }, then: [gainCard: barbed-line] }
      - { id: pie, label: Buy a hot pie, stay: true, cost: { coin: 5 }, then: [healPercent: 35] }
      - { id: sell, label: Sell her something, stay: true, then: [removeCard, wallet: { coin: 4 }] }
      - { id: go, label: Wish her luck }
    roads: [{ to: ferry, minutes: 40 }]

  watchpost:
    name: The Watchpost
    at: [3, 2]
    text: >-
      Captain Aldith saw Marrow go by in April, with no coat and the Guild's great pen. "Your people
      did this," she says. "I would like to hear one of you say so."
    entry:
      - finishStep: { quest: marrows-trail, step: trace }
      - startQuest: hold-the-gap
    choices:
      - id: admit
        label: Say so
        text: She nods, and takes her own sword down from the wall. She will stand with you tonight.
        then: [reputation: { wardens: 20, guild: -10 }]
      - id: defend
        label: Remind her of three hundred mild winters
        text: She does not answer. Her clerk, a Guild man, slips you a bottle on the way out.
        then: [reputation: { guild: 15, wardens: -5 }, wallet: { ink: 1 }]
      - id: gant
        label: Tell her that the toll road is open again
        when: [flag: gant-is-beaten]
        text: '"Well," she says. "That is one of you, anyway."'
        then: [reputation: { wardens: 15 }, wallet: { coin: 6 }]
    roads: [{ to: palisade, minutes: 20 }]

  palisade:
    name: The Palisade
    kind: { encounter: palisade }
    at: [4, 2]
    text: >-
      Behind the fence are the sheep of four villages. In front of it, the snow has begun to have
      eyes. Who stands in the gap tonight depends on whom you have made a friend of.
    aftermath: At dawn the sergeant counts the sheep, then the wardens, then offers you your pick of the armoury.
    choices:
      - { id: oath, label: Take the oath, then: [gainCard: wardens-oath, reputation: { wardens: 5 }] }
      - { id: guard, label: Take a lesson from the sergeant, then: [gainCard: riposte] }
      - { id: ward, label: Have a ward stitched on, then: [inscribeCard: warded] }
    roads: [{ to: ferry, minutes: 40 }]

  ferry:
    name: Harrow Ferry
    kind: { site: ferry }
    at: [5, 1]
    text: >-
      The river stopped between one wave and the next. The ferry is stuck a boat's length out, and
      everyone who lives by it is in the ferry house, deciding whose fault that is.
    entry: [startQuest: open-water]
    roads:
      - { to: ice, minutes: 20, text: Straight across. Nobody who tried has complained. }
      - { to: cut, minutes: 50, text: "Round by the barges, with two ferrymen and a grudge." }
      - to: eel-path
        minutes: 15
        text: A way that is on no map.
        when: [tier: { faction: ferrymen, atLeast: Friend }]

  ice:
    name: The Ice Road
    kind: { encounter: serpent }
    at: [6, 0]
    text: >-
      The whole river is ruled into squares, each numbered in a small neat hand. Halfway over, the
      square that you are standing on knocks.
    aftermath: It sinks, and the hole that it leaves is the first open water in a month. There is cheering from the bank.
    choices:
      - { id: lesson, label: Let a ferryman show you how he would have done it, then: [gainCard: hamstring] }
      - { id: soup, label: Accept soup, then: [healPercent: 40, minutes: 20] }
    roads: [{ to: kilns, minutes: 30 }]

  eel-path:
    name: The Eel Path
    kind: reward
    at: [6, 1]
    text: >-
      Mirren leads you through the reeds, on the condition that you never draw it. It is quick and
      safe, and it leaves the river's troubles for somebody else.
    choices:
      - id: promise
        label: Keep your pen in your pocket
        text: She teaches you a knot that weighs nothing.
        then: [inscribeCard: light, reputation: { ferrymen: 10 }]
      - id: draw
        label: Draw it anyway
        text: Behind you, the reeds stop moving. They will be exactly there for ever.
        then: [gainCard: fresh-page, reputation: { guild: 20, ferrymen: -25 }, wallet: { ink: 2 }]
    roads: [{ to: kilns, minutes: 15 }]

  cut:
    name: The Wreckers' Cut
    kind: { encounter: wreckers }
    at: [6, 2]
    text: >-
      Eleven barges are frozen into the Cut with the valley's grain aboard. Kettle Jack's crew have
      strewn the ice with nails, so tread as if you knew where.
    aftermath: Osk sits down on a sack of barley and does not say anything for a bit.
    choices:
      - { id: grain, label: Help haul the grain ashore, then: [minutes: 60, reputation: { ferrymen: 10, wardens: 10 }] }
      - { id: nails, label: Put the nails to use, then: [inscribeCard: barbed] }
      - { id: lesson, label: Ask Mirren about that low cut, then: [gainCard: hamstring] }
    roads: [{ to: kilns, minutes: 30 }]
