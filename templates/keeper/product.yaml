# A page to run from, the map, the room key and the NPCs.
size: paper
tagged: true
large_print: true
kit: 10
effort: 33
