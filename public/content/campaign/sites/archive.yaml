slug: archive
name: The Map Room
description: Nobody comes in without a ticket, and nobody speaks above a whisper. Whispers carry.

space:
  tileCountMin: 40
  tileCountMax: 52
  privacyLevel: SemiPrivate
  trafficPattern: Restricted
  sightlineZones:
    - { name: Lodge, radius: 4, privacyLevel: Public }
    - { name: Empty case, radius: 4 }
    - { name: Desks, radius: 5 }
    - { name: Stacks, radius: 3, privacyLevel: Private }

roles:
  - roleId: keeper
    title: Keeper of maps
    requiredTraits: [Exact]
    skillFocus: [Cataloguing]
    wants: [Respect, Order]
    tolerance: { min: 80, max: 140 }
    secrets:
      - Unlocked the case for Marrow, and held the lamp while she rolled the map.
      - Lost the only key to the case in February, and has been miming it since.
    relationshipConstraints:
      - { withRole: copyist, kind: Subordinate, requiredTrust: { min: 20, max: 70 } }
    routineTemplate:
      - { zone: Empty case, minutes: 6, activity: polishing the glass }
      - { zone: Stacks, minutes: 6, activity: not being found }

  - roleId: copyist
    title: Copyist
    requiredTraits: [Earnest]
    skillFocus: [Tracing]
    wants: [Peace, Freedom]
    tolerance: { min: 70, max: 130 }
    secrets:
      - Improves the coastlines a little, when copying them.
      - Has a tracing of the great map sewn into a coat.
    relationshipConstraints:
      - { withRole: keeper, kind: Superior, requiredTrust: { min: 40, max: 75 } }
      - { withRole: porter, kind: Romantic, requiredTrust: { min: 50, max: 100 } }
    routineTemplate:
      - { zone: Desks, minutes: 6, activity: tracing }
      - { zone: Lodge, minutes: 3, activity: finding a reason to be here }
      - { zone: Stacks, minutes: 3, activity: fetching the wrong volume }

  - roleId: porter
    title: Porter
    requiredTraits: [Slow to speak]
    skillFocus: [Locks]
    wants: [Safety]
    tolerance: { min: 90, max: 160 }
    secrets:
      - Cannot read, and has let everybody in for nineteen years.
      - Sleeps in the stacks at night, under the map of somewhere warm.
    knowsSecretsOf: [keeper]
    routineTemplate:
      - { zone: Lodge, minutes: 6, activity: examining tickets }
      - { zone: Stacks, minutes: 3, activity: trimming the lamps }

  - roleId: inspector
    title: Guild inspector
    requiredTraits: [Thorough]
    skillFocus: [Questions]
    wants: [Order]
    tolerance: { min: 70, max: 140 }
    routineTemplate:
      - { zone: Empty case, minutes: 3, activity: measuring the absence }
      - { zone: Desks, minutes: 6, activity: writing a report with a gap for the name }

  - roleId: reader
    title: Reader
    skillFocus: [Waiting]
    knowsSecretsOf: [copyist]

triangles:
  - name: The unlocked case
    roles: [keeper, porter, inspector]
    interestAxes: [Secret, Tolerance, Want]
    conflictType: SecretExposure
    startTension: { min: 30, max: 50 }
    rate: { min: 3, max: 6 }
    crisis:
      text: "{inspector} must have a name by tonight, and has begun to write down {porter}. {keeper} is studying the ceiling."
      choices:
        - id: silence
          label: Say nothing
          outcome: "{porter} hands in the keys and goes down the mountain. The report is commended."
          then: [reputation: { guild: 10, wardens: -10 }]
        - id: witness
          label: Ask the thing that tends the lamps what it saw
          outcome: "Nobody has ever addressed it before. It takes this badly, and the inquiry is adjourned."
          then: [reputation: { wardens: 5 }, fight: lamplighter]
        - id: confess
          label: "Look at {keeper} until something happens"
          needs: [learned: keeper]
          outcome: "It takes about a minute. {keeper} fetches the register, and seems ten years younger."
          then: [reputation: { guild: 10, wardens: 10 }, lore: the-register]

  - name: A statement to sign
    roles: [copyist, keeper, porter]
    interestAxes: [Relationships, Want, Secret]
    conflictType: LoyaltyConflict
    startTension: { min: 5, max: 30 }
    rate: { min: 2, max: 4 }
    crisis:
      text: "{keeper} has drawn up a statement about {porter}, and wants {copyist} to sign it. The pen has been dipped three times."
      choices:
        - id: sign
          label: Advise signing
          outcome: "{copyist} signs, beautifully, and is promoted. The lodge is very quiet."
          then: [reputation: { guild: 5 }, wallet: { ink: 1 }]
        - id: spill
          label: Upset the inkwell
          outcome: "It is a dreadful accident. {copyist} helps you to mop up, and shows you a trick of the trade."
          then: [minutes: 15, reputation: { guild: -10 }, gainCard: fair-copy]
        - id: bargain
          label: "Remind {copyist} what {keeper} has to lose"
          needs: [knows: { who: copyist, secretOf: keeper }]
          outcome: "The statement goes into the stove by common consent. {copyist} shows you a trick of the trade."
          then: [reputation: { guild: 5 }, gainCard: fair-copy]
