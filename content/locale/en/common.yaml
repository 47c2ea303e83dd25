# Phrases that several products share.
untitled: An Adventure
stranger: A stranger
continued: continued
rooms: {one: "{count} room", many: "{count} rooms"}
players: {one: "{count} player", many: "{count} players"}
danger: {standard: standard danger, gentle: gentle danger}
room: "room\u00a0{number}"
room_list: {one: "room {numbers}", many: "rooms {numbers}"}
player: player {player}
spare: spare
hand: hand {hand}
die: d{sides}
with_role: "{name}, {role}"
finale: finale
pips: "{count} of 3 pips"
ranks: {J: J, Q: Q, K: K, A: A}
suits: {S: spades, H: hearts, D: diamonds, C: clubs}
wants: "Wants: {want}"
carried_by: "{name} has it"
map_alt: A map of {name}, seen from the side
legend:   # the map's marks
  npc: Someone to meet
  leverage: A key
  ladder: Ladder
  stairs: Stairs
  one_way: One way
  secret: Secret
  locked: Locked
  door: To the same letter
  source: Link
  stop: Changed by it
  sluice: Pipe
  lure: Rope
  drop: Crack
  shortcut: Slide
lines_alt: Lines to write on
the_dungeon: the dungeon
cover_alt: The way in to {name}
page_of: "{page} of {pages}"
actual_size: "{paper}, actual size"

headings:
  before: Before you start
  job: The job
  rumours: Rumours
  endings: How it ends
  map: The map
  players_map: The map, for the players
  dungeon: The dungeon
  rooms: The rooms
  npcs: Who you meet
  people: The people
  party: The party
  spares: Spares
  bestiary: Bestiary
  credits: Credits

exits:
  to: "{way} to {number}"
  onward: {tunnel: Passage, ladder: Ladder, stairs: Stairs, chute: One-way chute, plain: "On"}
  back: {tunnel: Passage back, ladder: Ladder back, stairs: Stairs back, chute: One-way chute, plain: Back}
  door: Door {letter}
  secret: secret
  locked: locked

job:
  prize: "{name}, in room {number}."
  owed_to: Owed to {creditor}.
  perils: {drowning: drowning, falling: falling, injury: injury, death: comic death, debt: debt}
  safety: Name the content above, and drop anything that anyone would rather not meet. Anyone may call a break at any time, and owes no reason.
  truth: {true: true, false: false}
