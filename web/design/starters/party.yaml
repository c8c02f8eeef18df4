name: The classic four
characters:
  - { name: Fighter, class: Fighter, level: 5 }
  - { name: Cleric, class: Cleric, level: 5 }
  - { name: Rogue, class: Rogue, level: 5 }
  - { name: Wizard, class: Wizard, level: 5 }
