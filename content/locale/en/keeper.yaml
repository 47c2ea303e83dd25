# The Keeper's pages.
order: Rooms in order
cast: The cast
cast_key: By the room that each is in.
wandering: "?"
hands: Without a Keeper
hand: Player {hand}
no_hand: Anyone
holds: {one: "Room {numbers}.", many: "Rooms {numbers}."}
finale: "{number} (finale)"
drink: drink
