# Spells with no use in a fight. A creature that knows one loses nothing by its absence.
[
  Alarm, Animal Messenger, Arcane Eye, Arcane Lock, Augury, Clairvoyance, Commune,
  Commune with Nature, Comprehend Languages, Continual Flame, Control Weather,
  Create Food and Water, Create or Destroy Water, Creation, Dancing Lights, Detect Evil and Good,
  Detect Magic, Detect Poison and Disease, Detect Thoughts, Disguise Self, Divination, Dream,
  Druidcraft, Elementalism, Fabricate, Feather Fall, Find the Path, Find Traps, Geas,
  Gentle Repose, Goodberry, Guidance, Identify, Illusory Script, Jump, Knock, Legend Lore, Light,
  Locate Animals or Plants, Locate Creature, Locate Object, Mage Hand, Magic Mouth, Mending,
  Message, Minor Illusion, Nondetection, Pass without Trace, Prestidigitation,
  Purify Food and Drink, Raise Dead, Resurrection, Scrying, Sending, Speak with Animals,
  Speak with Dead, Speak with Plants, Stone Shape, Thaumaturgy, Tongues, Unseen Servant,
  Water Breathing, Water Walk, Wind Walk, Zone of Truth,
]
