tagged: true
kit: 50
effort: 6
