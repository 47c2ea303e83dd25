kinds: {challenge: Challenge, npc: NPC, treasure: Treasure, character: Spare, story: Story}
prize: Prize
room: Room {number}
hand: Hand {hand}
finale: Finale
treasures: {one: "{count} treasure", many: "{count} treasures"}
skulls: Deaths
continued: "{page} of {pages}"
reactions: Roll d6, or take the one with a bar.
holder: for its holder alone
sealed: Turn over only when the finale is over.
