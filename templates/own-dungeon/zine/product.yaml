size: half
tagged: true
large_print: true
kit: 60
effort: 32
