# The Keeper's pages.
running: Running it
routes_alt: Where room {room} lies among its neighbours
hands: Without a Keeper
hand: Player {hand}
no_hand: Anyone
holds: {one: "Room {numbers}.", many: "Rooms {numbers}."}
finale: "{number} (finale)"
links_used: Links used
rumour: {true: True rumour, false: False rumour}
ahead:   # what lies beyond an exit
  finale: The finale.
  holds: "Holds {things}."
  if_used: "{thing} (if {letter} was used)"
  unless_used: "{thing} (unless {letter} was used)"
  find: a find
  treasures: {one: "{count} treasure", many: "{count} treasures"}
