# The whole deck, and enough neighbours to fill it.
length: epic
npcs: 9
