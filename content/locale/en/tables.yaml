# The booklet that `delvepress tables` prints, and how tables read away from an adventure.

title: A Dungeon by Hand
subtitle: A party, its neighbours and its doom, from three dice and a deck of cards
own_title: Tables
reading: For d66, roll two dice and read one as tens and the other as units. For d666, add a third die for the hundreds, and so on.
see: "{words} (table\u00a0{table})"
roll_again: Roll again.
only_if: "(Only if {needs}; otherwise roll again.)"
rounded: Odds are rounded to fit the dice.
roll_on: "[roll on {table}]"
same: the same {name}
of_same: of the same {name}
another: another
more: more
number: number

# What stands for the things that only an adventure can name.
stand_ins:
  monster: monster
  boss: the boss
  prize: the prize
  patron: the patron
  finale: the last room
  creditor: the creditor
  debt: the debt
  reward: the reward
  other: another NPC
  npc: an NPC
  place: the side room
  link: the lever
  where: its room
  effect: will change another room
  room: the worst room
  way: One of its ways goes here.

labels: {want: "Wants:", secret: "Secret:"}
parts:   # of an entry, where the game has a use for them
  wanted: Would take
  knacks: Knacks
  gear: Gear
  only_in: Only in
  habitats: {water: drownings, heights: falls, dry: dry rooms}
  entrance: You start
  patron: Patron
  prize: Prize
  boss: Boss
  finale: Last room ({hazard})
  approach: Reach it ({hazard})
  face: Face it ({hazard})
  getaway: Get out ({hazard})
  jobs: {fetch: Fetch, escort: Escort, deliver: Deliver, race: Race, escape: Escape}

chapters:
  party: The party
  neighbours: The neighbours
  dungeon: The dungeon
  job: The job
  going-in: Going in
details: Details   # the chapter of tables that the others send you to

# Each is a lead and a text. <table-name> points to that table, and stays as it is.
steps:
  heads: [Count heads, "Make six characters, or one each if there are more of you, and share them out. Every player also makes two spares. They will be needed."]
  past: [Give each a past, "Roll on <backgrounds>, again if it is taken. The background says what they know, who they know and what they carry."]
  name: [Name them, "Roll on <names> and <pronouns>."]
  six: [Roll six, "Each gets a line from <npcs>, and a name."]
  house: [House them, "Once the dungeon is dealt, put each in a room. Decide which of the others is in their way."]
  deal: [Deal, "Shuffle 52 cards and deal equal hands, about 32 cards in all. Deal 3 each for a speed round, or the whole deck for an epic."]
  build: [Build rooms, "Split each hand into rooms of one to four cards, and use them all. One card is the room's base: 2 to 10 is easy, a face card difficult, an Ace awesome. Every other card takes one of the four jobs that follow."]
  raise: [Raise, "Number cards that add up to 10 or more make the room a step harder, never past awesome."]
  damage: [Damage, "A black card makes the room hurt more. Two at most. Roll on <any-damage>."]
  trait: [Trait, "A red card makes it shaming. Two at most. Roll on <any-trait>."]
  monster: [Monster, "Any card, two at most. A number card buys one of the <easy-monsters>, a face card one of the <difficult-monsters>, and an Ace one of the <awesome-monsters>. Once the scene is set, roll again for any that does not belong there."]
  scene: [Set the scene, "Roll a d6, and go by the room's difficulty. On 1 to 3 use <easy-drowning>, <difficult-drowning> or <awesome-drowning>; on 4 to 6, <easy-falling>, <difficult-falling> or <awesome-falling>."]
  treasure: [Leave treasure, "Roll on <treasures> once for an easy monster, twice for a difficult and three times for an awesome one. A four-card room adds as many again as a monster of its own difficulty would."]
  order: [Put them in order, "Rooms with anything easy in them come first, then the difficult ones. The toughest monster comes last, sitting on the prize."]
  map: [Draw the map, "Join each room to the next. Then, for every four rooms, add a passage that skips one, or make one a dead end. A room that can be skipped needs something worth having in it. Tell the players what they hear down each way."]
  rumours: [Spread rumours, "Pick a different room for each player, and roll a d6 in secret. On 3 or more, tell them something there that would help. Otherwise, invent something that is not there."]
  hired: [Get hired, "Roll on <premises>. It gives the last room its words and its monster."]

titles:   # of the tables, as they read in mid-sentence
  backgrounds: backgrounds
  names: names
  pronouns: pronouns
  creditors: creditors
  reactions: reactions
  npcs: NPCs
  any-damage: How it hurts
  any-trait: How it shames
  easy-drowning: easy drowning
  difficult-drowning: difficult drowning
  awesome-drowning: awesome drowning
  easy-falling: easy falling
  difficult-falling: difficult falling
  awesome-falling: awesome falling
  easy-monsters: easy monsters
  difficult-monsters: difficult monsters
  awesome-monsters: awesome monsters
  treasures: treasures
  premises: premises
