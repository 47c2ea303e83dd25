# A table of strangers and a fixed slot: one character each, fewer deaths, nothing too revolting.
players: 6
characters: 6
cards_each: 4
npcs: 4
danger: gentle
avoid: [gore, vomit, sewage, animal-harm]
