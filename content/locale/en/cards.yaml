kinds: {challenge: Challenge, npc: NPC, treasure: Treasure, character: Spare, story: Story}
prize: Prize
room: Room {number}
hand: Hand {hand}
finale: Finale
treasures: {one: "{count} treasure", many: "{count} treasures"}
difficulties: [Easy, Difficult, Awesome]
more: "{count} more"
skulls: Deaths
continued: "{page} of {pages}"
forks: At the forks
fork: From {number}
route: Start at 1. Where there is no fork, go to the next number.
route_to: "From {number}, go to {to}."
route_back: "From {number}, go back."
sealed: Read only when the finale is over.
