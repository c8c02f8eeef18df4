# From the far bank to the pass.
map:
  kilns:
    name: The Charcoal Kilns
    kind: camp
    at: [7, 1]
    text: >-
      The only warm ground in the Vale. The burners remember Marrow: she stood by the kiln all night
      and it went out. They reckon that the harvest can stand the cold until about eighteen hours
      from when you set out. After that, it will not matter what anyone draws.
    entry:
      - finishStep: { quest: marrows-trail, step: cross }
      - startQuest: true-line
    choices:
      - { id: flask, label: Buy a flask of embers, stay: true, cost: { coin: 5 }, then: [lendCard: ember-flask] }
      - { id: brand, label: Buy a brand that will not go out, stay: true, cost: { coin: 14 }, then: [gainCard: firebrand] }
      - { id: letter, label: Letter a ward by the firelight, stay: true, cost: { ink: 1 }, then: [inscribeCard: warded] }
      - { id: sleep, label: Sleep against the kiln, then: [healPercent: 70, minutes: 60] }
      - { id: temper, label: Temper something in the coals, then: [upgradeCard, minutes: 30] }
      - { id: go, label: Press on }
    roads:
      - { to: lacewood, minutes: 30, text: Marrow went through the wood. It is very white in there. }
      - { to: den, minutes: 40, text: "The drovers' track, past a cave and a cottage." }

  lacewood:
    name: The Lacewood
    kind: { encounter: spider }
    at: [8, 0]
    text: A page of notebook hangs in the air at the height of your face. So, when you look, does the bait's owner.
    aftermath: There are other travellers' things up in the branches, neatly wrapped.
    choices:
      - { id: silk, label: Rebind something in silk, then: [inscribeCard: light] }
      - { id: knives, label: Cut down a pair of knives, then: [gainCard: flurry] }
      - { id: bandage, label: Use the web as bandages, then: [healPercent: 35] }
    roads: [{ to: gallows, minutes: 30 }]

  gallows:
    name: Gallows Corner
    at: [9, 0]
    text: >-
      A crow the size of a magistrate asks how you plead. It does not say to what. Its nest is full
      of confiscated ink.
    choices:
      - { id: innocent, label: Not guilty, text: It had hoped that you would say that., then: [fight: crow] }
      - { id: fine, label: "Guilty, and pay the fine", cost: { coin: 10 }, text: It gives you a receipt. }
      - id: time
        label: "Guilty, and serve the sentence"
        text: You sit under the gallows for two hours. It is, to be fair, quite restful.
        then: [minutes: 120, healPercent: 20]
      - id: privilege
        label: Claim benefit of Guild
        when: [tier: { faction: guild, atLeast: Sworn }]
        text: It looks this up, is furious, and awards you costs.
        then: [wallet: { ink: 1 }, lore: the-clerk]
    roads: [{ to: archive, minutes: 30 }]

  den:
    name: The Den
    kind: { encounter: bear }
    at: [8, 2]
    text: The track runs along a ledge, and the ledge runs past a cave, and the cave is grumbling.
    aftermath: It sits down, thinks about getting up, and at last falls asleep. You tiptoe round its belongings.
    choices:
      - { id: maul, label: Take a drover's maul, then: [gainCard: sledge] }
      - { id: honey, label: Take the honey, then: [healPercent: 40] }
      - { id: think, label: Think over what nearly killed you, then: [upgradeCard] }
    roads: [{ to: cottage, minutes: 20 }]

  cottage:
    name: Goody Sallow's
    at: [9, 2]
    text: >-
      There is no snow on the cottage, or for a yard around it. "You are after Ilse," says the woman
      at the door. "You can have what I know, or what I have in my cupboard. The first takes longer."
    choices:
      - id: tea
        label: Stay for tea
        text: It is a long story, and she makes you dry the cups.
        then: [minutes: 90, healPercent: 30, lore: sallows-word]
      - { id: buy, label: Buy from the cupboard, cost: { coin: 10 }, then: [gainCard: poultice] }
      - { id: take, label: Help yourself to the cupboard, then: [fight: witch] }
    roads: [{ to: archive, minutes: 30 }]

  archive:
    name: The Archive Under the Pass
    kind: { site: archive }
    at: [10, 1]
    text: >-
      Every map of the Vale is here, but for one, and its keepers have had since April to agree on
      who left the case unlocked. They give you a tracing of the true line, and the warmest chair.
    entry:
      - finishStep: { quest: true-line, step: archive }
      - healPercent: 30
    roads: [{ to: cairn, minutes: 40 }]

  cairn:
    name: The Cairn
    kind: { encounter: cairn }
    at: [11, 1]
    text: >-
      Above the last birches, the road is kept by a heap of stones. Marrow has drawn it a pair of
      arms. Small blows will only chip it.
    aftermath: You put a stone back on the heap, because one does.
    roads: [{ to: bell-house, minutes: 30 }]

  bell-house:
    name: The Bell House
    kind: camp
    at: [12, 1]
    text: >-
      The wardens' old bell hangs here, with its clapper tied. Through the door you can see the top
      of the pass, and somebody sitting at a table in the snow. There is time for one thing.
    choices:
      - { id: letter, label: Use up your ink, stay: true, cost: { ink: 2 }, then: [inscribeCard: light] }
      - { id: offering, label: Trade your coin for the lamp in the offering box, stay: true, cost: { coin: 12 }, then: [lendCard: ember-flask] }
      - { id: sleep, label: Sleep, then: [healPercent: 80, minutes: 60] }
      - { id: prepare, label: Go over it once more, then: [upgradeCard, healPercent: 30, minutes: 30] }
      - { id: go, label: Go out to her now }
    roads: [{ to: pass, minutes: 15 }]

  pass:
    name: The Top of the Pass
    kind: { encounter: marrow }
    at: [13, 1]
    text: >-
      "You are holding that wrong," says Ilse Marrow, without looking up. There is frost on her
      eyes. "I am nearly finished. I cannot let you have it until I have finished."
    aftermath: >-
      The pen rolls across the table and stops against your hand. The great map lies open, with the
      blue line dragged down to the sea. What becomes of it is up to you.
    roads:
      - { to: line-redrawn, text: Put the line back where it was., when: [beforeMinute: 1080] }
      - to: bell-rung
        text: "Scrape the line off, and untie the bell."
        when: [beforeMinute: 1080, tier: { faction: wardens, atLeast: Oathbound }]
      - to: river-freed
        text: Give the map to the river.
        when: [beforeMinute: 1080, tier: { faction: ferrymen, atLeast: Crew }]
      - { to: thaw, text: Give her back the pen and say the name., when: [lore: sallows-word] }
      - { to: long-winter, text: Sit down and keep the line yourself. }

  line-redrawn:
    name: The Line Redrawn
    kind: ending
    at: [14, -1]
    text: >-
      It takes one stroke. By evening the barley is steaming in the sun, and by spring the Guild has
      given you Marrow's desk and a better lock. She lives on in a room with no window on the river.
      Everything is where it should be. You check, some nights, eleven times.
  bell-rung:
    name: Winter, Asked
    kind: ending
    at: [14, 0]
    text: >-
      The bell is heard at the coast. Winter gets up like a guest who has only now noticed the hour,
      and goes. It will come back when it likes, and some years that will be hard. Each autumn you
      climb up with the wardens to ask it in, and Marrow carries the rope.
  river-freed:
    name: Unmapped
    kind: ending
    at: [14, 1]
    text: >-
      The ink lifts off the calfskin in one blue thread, and the ice goes out with a noise like
      applause. Fords wander now, and hills are only roughly where you left them. People test the
      water with a stick. Marrow rides the first barge down to the sea, to meet what the river
      was carrying.
  thaw:
    name: Wren
    kind: ending
    at: [14, 2]
    text: >-
      For a long time nothing happens. Then a drop falls on the map, and it is not from the sky. She
      puts the line back herself, freehand, a little crooked. At the ford she writes "deep in
      places", and under it four small letters. You walk down together, through the sound of water.
  long-winter:
    name: The Long Winter
    kind: ending
    at: [14, 3]
    text: >-
      The line will not go back by itself, but it can be held, and drawn in a yard or so each day.
      The Vale eats its seed corn and its pride, and lives. They send somebody up with bread on
      Sundays. You are nearly finished. You will come down as soon as your hand is warm.
