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
  margin: margin as damage
  margin_and_dice: margin + {dice}d6 damage
  dice: "{dice}d6 damage"
  traits: [cross off a number afterwards, "cross off two numbers afterwards (Keeper picks one) and take an insult"]
  drink: No damage. Pass, and you are drunk for the next room.
  treasure: "{count}, if anyone passes"
  exit: "{way} to {number}"
  ways:   # to an earlier room, and to a later one
    tunnel: [Passage back, Passage]
    ladder: [Ladder back, Ladder]
    stairs: [Stairs back, Stairs]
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
  miss: On a miss, say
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
  edges: Edges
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
    wary: Help (+1 on first rolls) costs a treasure.
    friendly: Gives a true warning or rumour.
    helpful: First rolls here are at +1.

story:
  pays: "Pays {reward}\u00a0Cr."
  prize: "{name}, in room {number}."
  debt: "{debt} Cr, owed to {creditor}. {terms}"
  plain_debt: "{debt} Cr."
  always: [drowning, falling, injury, comic death, debt]
  safety: Name the content above, and drop anything that anyone would rather not meet. Anyone may call a break at any time, and owes no reason.
  borrowed: Some monsters are the dungeon game’s own (the tag is “borrowed”).
  truth: {true: true, false: false}

treasure_rule: Re-roll one of your dice, once in every room. Four treasures sell for 1 Cr.
spare_rule: Costs 1 Cr · HP ___ · Maimed __ · Drunk __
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
  licence: The words and pictures are free for any use.

pages:
  footer: "{title} · {product} · {page} of {pages} · {how} · seed {seed}"
  one_sided: "{paper}, actual size"
  ornament: Ornament
  with: With {monsters}
  band: "{roll}, {need} ({chance} pass)"
  map_alt: A cutaway map of the dungeon
  strap: "{rooms} · {players} · {danger} danger"
  hook: The job
  rumours: Rumours (d6)
  more: "{count} more"
  before: Before you start
  order: Rooms in order
  order_key: The roll to meet, and a fresh character’s chance to pass.
  cast: The cast
  cast_key: By the room that each is in.
  key: The rooms
  npcs: Who you meet
  npc_key: The marked reaction is the rolled one. It counts once, in that NPC’s room.
  hands: Without a Keeper
  hands_key: Each player takes their hand’s challenge cards unread by the others, and plays them in this order. When the party reaches a room with an NPC, its holder plays them.
  hand: Player {hand}
  no_hand: Anyone
  holds: "{noun} {numbers}"
  finale: Finale
  endings: How it ends
  odds: The odds
  forecast: "Expect about {deaths} deaths (usually {low} to {high}), {treasure} treasures and a debt of {debt} Cr. The deadliest room is {number}, {room}. {prize}Bars: the chance of failing. Skulls: deaths to expect."
  bloodless: Expect nobody to die. Bars show the chance of failing each room.
  prize_odds: The prize is won in {share}% of games.
  map: The map
  players_map: The map, as sold in the village
  contents: Contents
  bestiary: Bestiary
  party: The party
  spares: Spares
  player: player {player}
  edges: Edges
  gear: Gear
  loot: Treasure, insults and wounds
  ledger: The debt
  ledger_rule: A spare costs 1 Cr. Four treasures sell for 1 Cr. Clear the debt and you may retire.
  ledger_columns: [What for, Cr, Still owed]
  stats: {hp: HP, armour: Armour, maimed: Maimed, drunk: Drunk}
  numbers: "{hp} HP · armour {armour}"
  penalty: Penalty {penalty}
  extra_crazy: extra-crazy!
  skulls: Skulls
  from_room: Room {number}

products:
  keeper: {name: Keeper’s pages, how: "one- or two-sided; for the Keeper’s eyes only"}
  party: {name: Party sheets, how: "one-sided; cut each sheet in half", large: one-sided}
  cards:
    name: Cards
    how: one-sided; cut from cross to cross
    long-edge: two-sided, flip on the long edge; cut from the front
    short-edge: two-sided, flip on the short edge; cut from the front
    fold: one-sided; fold on the dashes, glue, then cut
  rules: {name: The rules, how: "two-sided, flip on the long edge"}
  one-page: {name: One-page adventure, how: one side of one sheet}
  zine: {name: Zine, how: "in reading order, for screens; print the booklet"}
  zine-booklet:
    name: Booklet
    how: "two-sided, flip on the short edge; fold and staple. No duplex: print the odd pages, turn the stack, then the even ones"
  mini-zine: {name: Mini-zine, how: "one-sided; fold on the dots, slit the solid line"}

cards:
  challenge: Challenge
  npc: NPC
  treasure: Treasure
  character: Spare
  hand: Hand {hand}
  ruler: 5 cm, 2 in
  back_of: back of {sheet}
  part: "{part} of {parts}"
  blank:
    challenge: [Title, Drowning or falling, "Need 1, 2 or 3; roll 7+ and penalty", Read aloud, "", "", "", Each miss, Treasure]
    npc: [Name, Role, HP and morale, Wants, Secret, Hostile, Wary, Friendly, Helpful]
    character: [Name, Pronouns, Background, HP and armour, Gear, "", Background 7 8 9, Gear 7 8 9, Plan 7 8 9]
