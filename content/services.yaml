# What each service asks of a file, from its own help pages. Lengths are in inches.
drivethru:
  standard: PDF/X-1a:2003
  condition: CGATS TR 001   # U.S. web coated (SWOP)
  colours: [cmyk]
  most_ink: 240
  bleed: 0.125
  margin: 0.125
  ppi: 300
  backs_first: true
  sizes:
    - {name: poker, width: 2.5, height: 3.5}
    - {name: bridge, width: 2.25, height: 3.5}
    - {name: tarot, width: 2.75, height: 4.75}

lulu:
  colours: [rgb, grey]
  bleed: 0.125
  margin: 0.5
  # The margin beside the spine, from so many pages. These figures are second-hand.
  gutters: {61: 0.625, 151: 1, 401: 1.125}
  ppi: 300
  sizes:
    - {name: A5, width: 5.827, height: 8.268}
    - {name: Digest, width: 5.5, height: 8.5}
    - {name: A4, width: 8.268, height: 11.693}
    - {name: US Letter, width: 8.5, height: 11}
  # A thicker book is glued, and has a spine.
  most_stapled: 48
  pages_per_inch: 444
  spine_extra: 0.06

itch:
  cover: [630, 500]   # pixels
  # Our choice: each product's best page (from 0), and its dots an inch. Previews are public, and 30 is too few to read.
  previews: {zine: [0, 120], one-page: [0, 30], cards: [0, 30], keeper: [1, 30], party: [0, 120]}
  most_previews: 5
  most_megabytes: 1000
