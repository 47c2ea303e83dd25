# What a rule set may ask about, in `when:`, and print, in {braces}, under each key of its file.
# A fact is a number, a text, a flag, or one of a list of choices.
# Where the adventure does not say, it is 0, empty, false, or the first choice.

everywhere:
  gentle: flag
  players: number
  level: number
  job: [fetch, escort, deliver, race, escape]
  subject: text
  reward: number
  debt: number
  creditor: text
  terms: text
  hoard: number
  last_room: number
  npcs: number
  leverage: number
  three_scenes: flag
  any_damage: flag
  any_traits: flag
  any_drink: flag
  any_ways: flag
  prize: flag
  any_dealt: flag
  goal: text
  links: number
  any_finds: flag
room:
  number: number
  hazard: [drowning, falling, none]
  difficulty: &difficulties [easy, difficult, awesome]
  need: number
  penalty: number
  damage: number
  traits: number
  drink: flag
  figurative: flag
  monsters: number
  treasures: number
  ways: number
  extra_crazy: flag
  finale: flag
  scene: &scenes [room, approach, face, getaway]
  play_tier: number
  fatal_room: number  # a drowning of three successes that can follow this alcohol room
way:
  knack: text
  knack_name: text
  # Under `pays`, the thing that hangs on it.
  prize_kind: [none, find, wanted, leverage, link, exit]
  name: text
  text: text
  npc: text
  room: number
link:
  link: text  # its name
  link_kind: text
  link_room: text
  link_letter: text
  used: flag  # under `want`: whether the NPC would have it used. `npc` is their rival
  # The rest are of one change, as things stand after it.
  to_room: text
  finale: flag
  scene: *scenes
  need: number
  easier: flag
  harder: flag
  monster: text
  boss: flag
  leaves: flag
  arrives: flag
  moved: number  # that monster's penalty
  penalty: number
  uncovers: flag
  loses: flag
  thing: text  # the leverage that lies there
  npc: text  # whoever holds leverage there
  opens: flag
monster:
  name: text
  penalty: number
  body: text
  hp: number  # given only for one that has met the party before
  boss: flag
  finale: flag
  number: number
  size: ["", tiny, small, medium, large, huge]
  hide: ["", soft, tough, hard, airy]
  pace: ["", slow, steady, quick]
  moves: ["", walks, swims, climbs, flies]
  mettle: ["", timid, firm, fearless]
  attack: text
  wants: text
  trick: text
  effect: ["", holds, topples, slows, blinds, daunts, distracts, disarms, blasts]
treasure:
  name: text
  quality: ["", trifling, modest, fine, princely]
  is_prize: flag
money:
  crowns: number
npc:
  name: text
  hp: number
  morale: number
  nerve: text
  reaction: [wary, hostile, friendly, helpful]
  rolled: flag  # rather than written by the user
character:
  hp: number
  armour: number
  background_edge: text
  gear_edge: text
  plan_edge: text
leverage:
  kind: [secret, object, favour]
  name: text
  text: text
  npc: text
  room: number
  link: text  # the link that uncovers it, if one must
wanted:
  name: text
  npc: text
  npc_room: number
  room: number
  carrier: text
worksheet:
  hand: number
  # Under `card`, one card of it.
  tier: number
  difficulty: *difficulties
  worth: number
  red: flag
box:
  short: flag  # the page has room only for the least that a table can play by
credits:
  product: text
