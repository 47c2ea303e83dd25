# The adventure in reading order, with the map across the centre spread.
size: half
tagged: true
large_print: true
kit: 60
effort: 30
