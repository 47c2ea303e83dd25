# Phrases that the printed pages share. {braces} are filled in.

missing:   # stand-ins for a mention of something that was deleted
  room: somewhere below
  npc: someone
  pc: someone
  boss: something big
  prize: the prize
  role: stranger
  number: "?"

room:
  kind: "{difficulty} {hazard}"
  roll: Roll {target}+
  need: need {need} of 3
  monster: "{name}, penalty {penalty}"
  returning: "{name}, penalty {penalty}, {hp} HP"
  margin: damage equal to the margin
  margin_and_dice: margin + {dice}d6 damage
  dice: "{dice}d6 damage"
  traits: [cross off a number, "cross off a number; the Keeper crosses off another and adds an insult"]
  drink: No damage. Pass, and you are drunk for the next room.
  treasure: "{count}, if anyone passes"
  exit: "{way} to {number}"
  ways:
    tunnel: [Tunnel, Tunnel]
    ladder: [Ladder up, Ladder down]
    stairs: [Stairs up, Stairs down]
    chute: [One-way chute, One-way chute]
    plain: [Back, "On"]
    door: Door {letter}
  fatal_drink: Whoever leaves here drunk dies outright in room {number}, an awesome drowning. Warn them.
  # For tight pages; the rules box explains these.
  brief:
    damage: ["+1d6", "+2d6, 1d6 on a success"]
    gentle_damage: ["+1d6", "+2d6, 1d6 on a pass"]
    traits: [shame, double shame]
    drink: drink

labels:
  monster: Monster
  each_miss: Each miss
  each_success: Each success
  on_fail: Fail
  on_pass: Pass
  drink: Drink
  treasure: Treasure
  miss: A miss
  exits: Exits
  way_out: Way out
  here: Here
  beware: Beware
  want: Wants
  secret: Secret
  gear: Gear
  contact: Contact
  carries: Carries
  background: Background
  plan: Plan
  patron: Patron
  prize: Prize
  debt: Debt
  success: If they succeed
  failure: If they fail
  entrance: The way in
  notes: Content
  safety: Say first

npc:
  stats: "{hp} HP"
  morale: morale {morale} ({nerve})
  room: room {number}
  effects:
    hostile: First rolls here are at −1.
    wary: Help costs a treasure.
    friendly: Gives a true warning or rumour.
    helpful: First rolls here are at +1.

story:
  pays: Pays {reward} Cr.
  prize: "{name}, in room {number}."
  debt: "{debt} Cr, owed to {creditor}. {terms}"
  plain_debt: "{debt} Cr."
  always: [drowning, falling, injury, comic death, debt]
  safety: Name the content above, and drop anything that anyone would rather not meet. Anyone may call a break at any time, and owes no reason.
  truth: {true: true, false: false}

treasure_rule: Re-roll one of your dice, once in every room. Four treasures sell for 1 Cr.
spare_rule: Joins when you have nobody left alive. The debt rises by 1 Cr.
continued: continued
untitled: An Adventure
stranger: A stranger

credits:
  short: After Underground Adventures Redux by Alyx Ghazarian (Wizard Lizard) and The Drowning and Falling Role-Playing Game by Jason Morningstar (Bully Pulpit Games).
  long:
    - The people and their rules follow Underground Adventures Redux, by Alyx Ghazarian (Wizard Lizard).
    - The dungeon is dealt as in The Drowning and Falling Role-Playing Game, by Jason Morningstar (Bully Pulpit Games).
    - Three Edges, the words and the pictures come from Delvepress, which is not connected with either game’s makers.
  made: Made with Delvepress
  by: by {author}
  seed: seed {seed}
