tagged: true
large_print: true
kit: 10
