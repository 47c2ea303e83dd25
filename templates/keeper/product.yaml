# The map and the job, then an entry for each room.
size: paper
tagged: true
large_print: true
kit: 10
effort: 20
