# The whole deck, with six NPCs and five links.
length: epic
