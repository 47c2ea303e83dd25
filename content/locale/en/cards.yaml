kinds: {challenge: Challenge, npc: NPC, treasure: Treasure, character: Spare, story: Story}
prize: Prize
room: Room {number}
hand: Hand {hand}
finale: Finale
treasures: {one: "{count} treasure", many: "{count} treasures"}
skulls: Deaths
continued: "{page} of {pages}"
reactions: The bar marks the reaction, or roll d6.
holder: for its holder alone
sealed: Turn over only when the finale is over.
