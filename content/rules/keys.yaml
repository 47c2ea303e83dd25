# The keys that hold a rule set's words, and the kind of each. docs/rule-sets.md explains them.
# A key that is added under a part which templates see, such as `captions`, reaches them with no new code.

money: phrase  # a sum of {crowns}
knacks: knacks
room:
  kind: phrase
  roll: phrase
  short_roll: phrase
  need: phrase
  pips: phrase
  scene: phrase
  miss_label: phrase
  injury_label: phrase
  insult_label: phrase
  bold_find: phrase  # won by a way in the finale: see BOLD_WAYS
  stamp: phrase
  stakes: lines
  brief: lines
  notes: lines
  warnings: lines
way:
  label: phrase
  pays: phrase  # said of each thing that hangs on it
link:
  gain: phrase  # these three label its changes, where it stands
  price: phrase
  other: phrase
  where: phrase  # names the room that a change is in
  label: phrase  # of a change, in that room
  effects: lines
  want: lines  # with an NPC who cares about it
monster:
  label: phrase
  text: phrase
  stats: phrase
  brief: phrase
  lines: lines  # what it wants, and its trick
treasure:
  value: phrase
npc:
  stats: phrase
  brief: phrase
  mood: phrase
  label: phrase
  faces: phrase
  effect: phrase
character:
  stats: phrase
  spare: phrase
  gear_boxes: phrase
  fields: lines
  edges: lines
leverage: &find  # in each of the places that speak of it
  listed: lines
  brief: lines
  in_room: lines
  brief_in_room: lines
  with_npc: lines
wanted: *find
story:
  pay: phrase
  debt: phrase
  success: phrase
  costly: phrase
  failure: phrase
  job: lines
  brief_job: lines
  tracks: lines
captions:  # single sentences that pages set beside a list or on a card
  treasure: phrase  # on a treasure's card
  prize: phrase  # on the prize's card
  ledger: phrase
  currency: phrase
  rooms: phrase  # over the list of rooms
  npcs: phrase
  leverage_heading: phrase
  leverage: phrase
  rumours: phrase
  hands: phrase
  edges_heading: phrase
  knacks_heading: phrase
  gear: phrase
  notes_heading: phrase  # over a character sheet's blank lines
  # What each of the village's offers does.
  keep: phrase
  weapon: phrase
  supplies: phrase
  specialist: phrase
  bribe: phrase
box: section
reminder: section
sheet:
  title: phrase
  strap: phrase
  sections: sections
worksheet:
  title: phrase
  strap: phrase
  cards_heading: phrase
  card: lines  # what one dealt card could buy
  rooms_heading: phrase
  room: prompts  # of a blank room
  sections: sections
by_hand: sections  # steps of the tables booklet
blanks:  # on each kind of blank card
  challenge: prompts
  npc: prompts
  character: prompts
credits:
  short: phrase
  long: lines
