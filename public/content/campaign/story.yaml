factions:
  guild:
    name: The Surveyors' Guild
    text: They hold that a thing is where the map says, and in the Vale they are usually right.
    tiers:
      - { name: Struck Off, from: -100 }
      - { name: Probationer, from: 0 }
      - { name: Chainbearer, from: 10 }
      - { name: Sworn, from: 35 }
      - { name: Master, from: 65 }
  wardens:
    name: The Wardens
    text: They kept winter out with bells and bonfires before there were maps, and have not forgotten how.
    tiers:
      - { name: Unwelcome, from: -100 }
      - { name: Stranger, from: 0 }
      - { name: Trusted, from: 15 }
      - { name: Oathbound, from: 40 }
  ferrymen:
    name: The Ferrymen
    text: The river has never stayed where it was drawn. They like it for that.
    tiers:
      - { name: Ballast, from: -100 }
      - { name: Fare, from: 0 }
      - { name: Friend, from: 15 }
      - { name: Crew, from: 35 }

quests:
  last-milestone:
    name: The Last Milestone
    text: The Guild sent you to read one stone and come home.
    points: 2
    steps:
      - { id: wolf, text: Get past the wolf and read the stone. }
  marrows-trail:
    name: Marrow's Trail
    text: >-
      Ilse Marrow taught you to hold a pen. She went up the valley in spring, alone. The harvest can
      stand eighteen hours of this cold, counted from the milestone.
    points: 3
    rewards: [reputation: { guild: 10 }]
    steps:
      - { id: trace, text: "Find word of her, at the barrow or the watchpost." }
      - { id: cross, text: Follow her across the river. }
  unquiet-ground:
    name: Unquiet Ground
    text: When a boundary moves, whatever was buried to keep it gets up to look.
    points: 2
    steps:
      - { id: knight, text: Put the Boundary Knight back to bed. }
  hold-the-gap:
    name: Hold the Gap
    text: The wardens have forty yards of fence and thirty-six of timber.
    points: 2
    steps:
      - { id: hold, text: Stand the night watch at the palisade. }
  open-water:
    name: Open Water
    text: The river has frozen with the harvest still on it, and worse things than ice have come.
    points: 2
    rewards: [gainCard: undertow]
    steps:
      - { id: clear, text: "Clear the ice road, or the Wreckers' Cut." }
  true-line:
    name: The True Line
    text: The first survey of the Vale is in the archive under the pass.
    points: 3
    steps:
      - { id: archive, text: Reach the archive. }
      - { id: gate, text: Pass the cairn that keeps the mountain road. }

lore:
  the-line:
    name: The Winter Line
    text: >-
      It is a blue line on a sheet of calfskin, drawn round the mountain at the height of the last
      birches. Above it, winter may do as it likes. Below, it must wait until it is called for. The
      stone gives the distance to it as nine leagues. Under that, freshly cut, is a nought.
  first-page:
    name: Marrow's Notebook, April
    text: >-
      "Re-measured the ford. It is exactly where I drew it. I drew it as waist deep, and it was
      waist deep, for a woman of my height. I have checked the figure eleven times. There is no
      error. I would give anything for an error."
  the-drowning:
    name: What the Ferrymen Know
    text: >-
      The girl was seven, and had her mother's map, and trusted it. They found the map. The ferrymen
      say that the river gives everything back at the sea, in its own time, and that it was carrying
      her there decently when it was stopped.
  second-page:
    name: Marrow's Notebook, July
    text: >-
      "A river is only a thing that takes away. If it were still, then she would be somewhere: at a
      bearing and a distance. I could find her. I need it to be still for a little while. I know of
      one line that would do it."
  the-clerk:
    name: The Clerk's Docket
    text: >-
      Scratched on a slate in the nest: MARROW, I. Brought herself before this court. Court explained
      that it was a bird. Accused insisted. Found not guilty, three times. Accused has appealed.
  the-bell:
    name: The Bell on the Pass
    text: >-
      Before the Guild, the wardens climbed up each autumn and asked winter in, and each spring they
      rang it out again. Some years it would not go, and people died. The Guild ended that. The
      wardens say that it also ended the asking, and that nothing likes to be kept.
  sallows-word:
    name: What Goody Sallow Said
    text: >-
      "She came to me for something to make it stop, and I gave her tea. You will want to tell her
      that it was not her fault. Do not; she has the figures. Say the child's name. It is Wren.
      Nobody has said it to her since April."
  last-page:
    name: Marrow's Notebook, Undated
    text: >-
      "Have now surveyed the whole river, bank to bank, to the inch. She is not anywhere. I should
      put the line back. I will do it as soon as my hand is warm."
