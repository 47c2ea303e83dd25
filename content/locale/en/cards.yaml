kinds: {challenge: Challenge, npc: NPC, treasure: Treasure, character: Spare, story: Story}
prize: Prize
room: Room {number}
hand: Hand {hand}
finale: Finale
treasures: {one: "{count} treasure", many: "{count} treasures"}
difficulties: [Easy, Difficult, Awesome]
more: "{count} more"
skulls: Skulls
continued: "{page} of {pages}"
forks: At the forks
fork: From {number}
sealed: Read only when the finale is over.
