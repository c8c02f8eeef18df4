slug: new-site
name: New site
space:
  tileCountMin: 30
  tileCountMax: 50
  privacyLevel: Public
  trafficPattern: Thoroughfare
  sightlineZones:
    - { name: Hall, radius: 5 }
    - { name: Back room, radius: 3, privacyLevel: Private }
roles:
  - { roleId: first, wants: [Coin] }
  - { roleId: second, wants: [Coin] }
  - { roleId: third }
  - { roleId: fourth }
triangles:
  - name: One purse
    roles: [first, second, third]
    interestAxes: [Want, Want, Skill]
    conflictType: ResourceCompetition
  - name: Old habits
    roles: [second, third, fourth]
    interestAxes: [Routine, Personality, Tolerance]
    conflictType: LatentTension
