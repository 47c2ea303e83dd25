# yaml-language-server: $schema=pack.schema.json
# Names and pronouns are rolled. Write <they>, <them>, <their>, and both forms of a verb: <is|are>.
npcs:
  - role: lighthouse keeper
    look: Oilskins, a spyglass, and fingers like prunes.
    want: To see a ship, just once. <They> <has|have> a warning all ready.
    wanted: half a walnut shell, with a sail   # meets the want, and is placed somewhere in the dungeon
    tie: <other> has built a raft, and is too frightened of the rocks to sail.
    reactions:
      hostile:
        says: Shipping only.
        does: Turns the lamp full in your faces.
      wary:
        says: What's your tonnage?
        does: Will trade directions for a turn at polishing the lamp.
      friendly:
        says: Keep the fork to starboard.
        does: Sketches the next hazard in grease.
      helpful:
        says: You're nearly a ship. Hold hands.
        does: Wades in ahead with flags, weeping.
