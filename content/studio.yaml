# The studio's labels, and how it lays out an item's controls. The controls themselves come from the
# model: a key that is not named here gets one, labelled with its own name, after those that are.
# `Room.text` names a key of one kind of record, and wins over plain `text`.

# What has a tile, in the page's order: the keys that lead to it, what it is called, and whether it has dice and locks.
items:
  story: {at: [story], name: the story, rolls: yes}
  patron: {at: [story, patron], name: the patron, rolls: yes}
  party: {at: [party], name: the creditor, rolls: yes}
  room: {at: [dungeon, rooms], name: room, rolls: yes}
  link: {at: [dungeon, links], named_by: name, name: a link, rolls: yes}
  npc: {at: [npcs], named_by: name, name: an NPC, rolls: yes}
  pc: {at: [party, characters], named_by: name, name: a character, rolls: yes}
  treasure: {at: [dungeon, rooms, treasures], named_by: name, name: a treasure, rolls: yes}
  handout: {at: [handouts], named_by: title, name: a handout}
  book: {at: [], name: the book}
  dungeon: {at: [dungeon], name: the place}
  campaign: {at: [campaign], name: the campaign}
  section: {at: [sections], named_by: title, name: a section}
added_to_the_page: [rooms, dungeon.links, npcs, party.characters, handouts, sections]

# Keys that only tie things together, and then those that are shown elsewhere.
hidden: [id, art, entry, Room.scene, premise, checksums, business, d66, delvepress, seed, theme, recipe, Adventure.locked,
  accepted, outline, Site.entrance, returns, game, scenes, graveyard, at_large, graves, ledger, ending, Campaign.used,
  identity, origin, cause,
  Adventure.title, print, story, patron, party, characters, npcs, dungeon, rooms, links, handouts, sections, campaign]

# The keys that come first, in each kind of record.
first:
  Story: [hook, goal, success, costly, failure, previously, job, subject, reward, rumours, leverage]
  Room: [title, text, notes, short, miss, injury, insults, hazard, difficulty, alcohol, key, ways, monsters, treasures, exits, approach, getaway]
  Link: [name, action, text, kind, room, way, changes]
  Npc: [name, pronouns, role, room, hp, morale, reaction, look, want, secret, tie]
  Character: [name, pronouns, background, hp, armour, player, spare, knacks, blurb, gear, contact]
  Party: [creditor, terms]
  Adventure: [subtitle, author, licence, credits, rules, level, language, players, danger]
  Dungeon: [name, entrance, way_out]
  Campaign: [letter]
  Handout: [title, text, lines, foot]
  Way: [text, knack, short, find]
  Exit: [to, by, direction, secret, locked, way]
  Change: [room, scene, text]
  FinaleScene: [title, text, short, miss, hazard]
  Monster: [name, text, stats, penalty, hp, lore]
  Leverage: [name, kind, room, npc, text]

# An item's keys that are folded away under a heading. These come after its lists.
folded:
  Picture: [setting, shape, landmark, liquid, props, image, alt]
  What is said of it: [clue, rumour, lie]
  After the game: [outcome, dead, died_in, epitaph, epilogue, used, escaped, befriended, wronged, carrier, gone,
    new_scars, decision, sold, Party.found, spent, earned]
  More: [figurative, hand, hands, hoard, scars, tags]

# The kind of control, where a key's type does not tell it. Types give prose, list, number, flag, choice and several.
kinds:
  line: [name, pronouns, role, creditor, author, licence, language, title, background, figurative, Way.short,
    key, direction, value, action, find, attack]
  choice: [room, died_in, to, npc, carrier, before, after, link, way, templates, GearKnack.gear, Site.name]
  several: [leave_off]
  suggested: [Room.hazard]
  picture: [setting, body, shape, landmark]
  upload: [image]
  card: [base]
  cards: [RoomCards.damage, RoomCards.traits, RoomCards.monsters]
  card-rows: [raises, hands]

# The list in content/pictures.yaml from which each kind of picture is chosen.
galleries: {setting: settings, body: bodies, shape: shapes, landmark: landmarks}

# The keys of a recipe that the roll form sends, and what it starts with.
roll_form: [theme, players, length, minutes, danger, paper, rules, level, look, job, premise, title, author, licence,
  complexity, card_size, characters, npcs, cards_each, avoid, pack, hand, seed]
usual: {length: standard, danger: standard, complexity: mixed, card_size: poker}

of_the_finale: [approach, getaway]
# Keys that an author's own room has no use for.
of_our_game: [difficulty, alcohol, ways, miss, injury, insults, cards, figurative, hand, approach, getaway]

# The choices of keys whose type does not list them.
offered:
  Room.hazard: {drowning: Drowning, falling: Falling, none: "None: a safe room"}
  Link.decision: {used: Used it, left: Left it alone}
  Handout.kind: {poster: A poster, demand: The creditor’s demand, map: The village map, paper: A paper to find}
  Recipe.level: {"2": "2", "3": "3", "4": "4", "5": "5"}
  Rumour.truth: {"true": "True", "false": "False"}
  Wanted.used: {"true": Used, "false": Left alone}
  Change.need: {"-2": Two fewer, "-1": One fewer, "1": One more, "2": Two more}

# Keys and tiles that are shown only if the rule set has this feature, or in an author's own dungeon.
needs: {ways: ways, knacks: knacks, gear_knacks: knacks, approach: finale_scenes, getaway: finale_scenes,
  leverage: leverage, wanted: wanted, leave_off: own_dungeon, party: debt}

labels:
  Room.text: Read aloud
  FinaleScene.text: Read aloud
  short: In brief
  miss: On a miss
  clue: Clue at the door
  rumour: True rumour
  lie: False rumour
  hook: The job
  job: Kind of job
  subject: Passenger, load, rivals or danger
  success: If they succeed
  costly: If they win at a cost
  failure: If they fail
  reward: Reward, in Crowns
  debt: Debt, in Crowns
  earned: Earned in all, in Crowns
  Party.found: Found, in Crowns
  Handout.found: What the Keeper is told of a paper
  Handout.form: A paper looks like a
  Handout.room: A paper lies in
  foot: At the foot
  leave_off: Leave off the single sheets
  new_scars: New scars, one a line
  decision: The party
  spent: Spent, in Crowns
  sold: Treasures sold
  gone: Used up, sold or lost
  escaped: Got away
  letter: The creditor’s letter
  village: For sale in the village
  due: Forecloses in game
  ruin_at: Or at a debt of
  hoard: Hoard, in Crowns
  hp: HP
  want: Wants
  wanted: The thing they want
  truth: Truth
  goal: What they must do in the finale
  notes: Keeper’s notes
  key: Label
  find: What it wins
  way: Hangs on the way
  stats: Stat line
  value: Price
  creature: What it is like to fight
  minutes: Minutes to play
  npcs: NPCs
  pictures: Pictures
  back_right: Right, in mm
  back_down: Down, in mm
  Monster.text: Read aloud
  Monster.effect: What its trick does
  Link.text: Read aloud
  Link.action: What the party does
  Link.room: Stands in
  Link.changes: What it changes
  Change.text: Read aloud afterwards
  Change.scene: Scene of the finale
  Change.need: Successes needed
  Change.monster: A monster
  Change.leverage: Leverage there is
  Change.opens: Opens a way there
  Wanted.link: Or this link
  Wanted.used: They want it
  backs: Card backs
  blanks: Blank cards
  templates: Templates
  zine_parts: Parts of the zine, in order
  alcohol: A drinking room
  figurative: In a manner of speaking, into
  image: Your own picture
  alt: Your picture, in words
  tags: Content notes
  approach: Scene before the finale
  getaway: Scene after the finale
  cards: Playing cards
  base: Base card
  hand: From the hand of player
  hands: Hands dealt
  gear_knacks: What the gear is good for
  carrier: Carried by
  used: Came into play
  rules: Rule set
  npc: Held by
  to: Leads to
  table: Table to roll on
  before: Stands before
  after: Stands after
  helps: What it does
  blurb: Their story
  Adventure.image: Your own cover
  Adventure.alt: Your cover, in words
  Dungeon.name: Dungeon
  Dungeon.image: Your own map
  Dungeon.alt: Your map, in words
  Site.name: The map shows
  Rumour.text: What is said
  Rumour.room: About
  Leverage.text: What to do
  Way.text: What is there
  Exit.clue: Clue
  RoomCards.damage: Damage cards
  RoomCards.traits: Trait cards
  RoomCards.monsters: Monster cards
  Printing.look: Look

# What one of a list is called.
singular: {rumours: rumour, leverage: hold, ways: way, monsters: monster, treasures: treasure, exits: exit,
  gear_knacks: gear knack, changes: change, village: offer}

hints:
  Party.found: Such as the hoard.
  lines: One a line. A | parts two columns.
  scars: One a line.
  earned: Leave it empty for the pay, the sales and what was found.
  Room.hazard: Any other words, or none, make a room with no roll of ours.
  key: Such as C4. It is printed in place of the room’s number.
  notes: Never on a card or a handout.
  insults: One a line.
  stats: Printed as you write it, in place of the rule set’s.
  value: Printed as you write it, in place of the rule set’s.
  direction: Such as north, or up the well.
  raises: One raise a line, such as 7S 4S.
  base: Such as 5D or KS.
  hands: One player a line.
  table: One entry a line.
  credits: One a line.
  props: A thing or two to draw, one a line.
  language: Such as en or de. The pages’ own phrases come from a folder such as locale/de.
  image: PNG, JPEG, WebP or SVG, up to 50 MB and 50 megapixels.
  zine_parts: With none chosen, it has them all.

# What an empty choice is called.
unset: {Handout.room: The first room, decision: Never found it, way: No way, link: No link, truth: Not said, Change.need: The same, outcome: Not played yet, died_in: Somewhere, Npc.room: Wandering, room: Nowhere, npc: Nobody, carrier: Nobody, look: The theme’s, templates: Ours,
  setting: To suit the text, body: To suit the name, shape: To suit the name, liquid: Water, FinaleScene.hazard: The room’s}
choices: {read-aloud: Read-aloud text, costly: Won at a cost, npcs: NPCs, ledger: The ledger, drivethru: DriveThruCards, itch: itch.io,
  tabletop: Tabletop Simulator, foundry: Foundry VTT}

# A line on each choice.
about:
  pack: >-
    A pack is your own tables: YAML, CSV, a workbook, Markdown or plain text. A table is used if it, or its file, is called
    names, treasures, monsters, npcs, creditors, backgrounds, scenes, links or premises; a file names.txt with a name on
    each line is a whole pack. Adding one of the same name replaces the old one.
  length:
    speed: "Three cards each: a handful of rooms."
    standard: "About 32 cards: enough rooms for an evening."
    epic: "The whole deck: a long night, or two."
  danger:
    standard: Expect deaths. Everyone has two spares.
    gentle: Misses hurt less, and most of the party comes home.
  complexity:
    plain: Few cards a room, so more and simpler rooms.
    mixed: Some plain rooms, and some crowded ones.
    crazy: Many cards a room, so fewer and wilder rooms.
  card_size:
    poker: "2.5 × 3.5 in: fits ordinary sleeves."
    bridge: "2.25 × 3.5 in: a little narrower."
    tarot: "2.75 × 4.75 in: room for long texts."
    index: "3 × 5 in: the largest type."
    square: "3 × 3 in: tiles to lay out as a map."

# An adventure that is begun with nothing rolled.
blank: |
  delvepress: 3
  title: A new adventure
  dungeon:
    rooms:
      - title: The first room

# What is added. A die can then fill in a room, an NPC or a character.
new:
  rooms: {title: A new room, hazard: falling, difficulty: easy}
  own_rooms: {title: A new room}
  handouts: {title: A new handout, text: Something to put in their hands.}
  npcs: {name: Somebody}
  characters: {name: Newcomer}
  sections: {title: A new section}
  monsters: {name: A new monster}
  treasures: {name: A new treasure}
  rumours: {text: Something is said to be down there.}
  leverage: {name: A useful thing}
  ways: {text: Something here might help.}
  wanted: {name: something portable}
  approach: {title: Getting there}
  getaway: {title: Getting out}
  site: {name: cave}
  village: {kind: keep, text: Something for sale.}
  gear_knacks: {knack: tinker}
  exits: {by: tunnel}
  links: {name: a lever, action: Pull it}
  changes: {text: Something is different here.}

# Advice meant for a terminal or an editor, and what the studio says in its place.
reworded:
  "Take it out of `locked:` to reroll it.": Unlock it first.
  "Add entries with --pack, or write your own in the file.": Write your own.
  "Choose others with --rules.": Choose another rule set under The book.
  "Reroll `story`": Reroll the story
  "Reroll patron.role or story.": Reroll the role, or the story.
  "a room with a monster `id: boss` and a treasure `id: prize`": a finale that still has its boss and its prize
  "Put it back, or change `rules`.": Put it back, or choose another rule set.
  "List them under `hands` in the dungeon.": Enter them under The place.
  "Spell it as `gear` does, or delete this.": Choose other gear for it, or remove it.
  "Say where it is with --pack, or correct or delete this line.": Add it again on the shelf, under More choices.
  "Reroll that for another.": Reroll that link for another.
  "the tables have no link of its `kind`.": choose its kind first, or write your own words.
  "'all' has nothing": There is nothing
  "Copy it beside the Markdown file.": Import it again, together with that picture.
# What a reroll says that it has kept, where a field stands for its whole card.
kept_with: {story.hook: the story, party.creditor: the creditor, party.terms: the creditor}
removed: something that has been removed

refusals:
  "413": That is too much to send at once. Make it smaller.
  "500": That failed, which is a bug in Delvepress. The terminal has the details.

printing:
  advice: Print at actual size (100%), never ‘fit to page’.
  empty: There is nothing to put in it.
  gone: This printing is no longer kept. Open Print again.
  unfinished: The kit is not finished. Open Print, and wait for it.

# What can be downloaded besides the products and exports.
downloads:
  html: {group: export, name: The kit as web pages, how: one file for each product; open it in any browser}
  png: {group: export, name: The kit as pictures, how: a PNG of each page}
  text: {group: export, name: Plain data, how: the adventure as JSON}
  tables: {group: product, name: Tables to roll by hand, how: "a booklet: all that is needed to roll this theme with dice"}
  calibrate: {group: product, name: Test sheet for card backs, how: "two-sided, flipped as your cards will be; enter its readings below"}
  book: {group: product, name: The campaign’s book, how: "this game and those before it, for reading and as a booklet"}

# The page that records a game: the keys that lead to each kind of thing, its marks, and its `name` if it has none.
recording:
  - {heading: How it ended, at: [story], name: The job, keys: [outcome]}
  - {heading: The party, at: [party, characters], name: A character, keys: [dead, used, new_scars, died_in, epitaph], needs: party}
  - {heading: Who they met, at: [npcs], name: An NPC, keys: [dead, escaped, befriended, wronged]}
  - {heading: The monsters, at: [dungeon, rooms, monsters], name: A monster, keys: [dead, escaped]}
  - {heading: The links, at: [dungeon, links], name: A link, keys: [decision]}
  - {heading: Treasure kept, at: [dungeon, rooms, treasures], name: A treasure, numbered: yes, keys: [carrier], needs: characters}
  - {heading: Treasure that they brought, at: [party, characters, treasures], name: A treasure, keys: [gone], needs: party}
  - {heading: The money, at: [party], name: The party, keys: [sold, found, spent, earned], needs: debt}
