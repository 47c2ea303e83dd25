# The plan of the booklet that `delvepress tables` prints. Its words are in locale/en/tables.yaml.
frieze:
  - {setting: vat, hazard: drowning, difficulty: easy, body: skeletal}
  - {setting: bridge, hazard: falling, difficulty: difficult}
  - {setting: whirlpool, hazard: drowning, difficulty: awesome, body: tentacled}

# A step is the locale's of that id, or else the rule set's. A table with `from` is the part of
# another that matches `where`; `most` keeps the booklet short. `reactions` is the rule set's.
# `needs` names a part that the rule set must have.
chapters:
  party:
    needs: party
    steps:
      - heads
      - past
      - name
      - characters
    tables:
      - {name: backgrounds}
      - {name: names, most: 108}
      - {name: pronouns}
      - {name: creditors, most: 12, needs: debt}

  neighbours:
    steps:
      - six
      - house
      - neighbours
    tables:
      - {name: reactions}
      - {name: npcs, most: 18}

  dungeon:
    steps:
      - deal
      - build
      - raise
      - damage
      - trait
      - monster
      - cards
      - scene
      - treasure
      - order
      - map
      - rumours
    tables:
      - {name: any-damage, most: 6}
      - {name: any-trait, most: 6}
      - {name: easy-drowning, from: scenes, where: {difficulty: easy, hazard: drowning}, most: 12}
      - {name: difficult-drowning, from: scenes, where: {difficulty: difficult, hazard: drowning}, most: 12}
      - {name: awesome-drowning, from: scenes, where: {difficulty: awesome, hazard: drowning}, most: 6}
      - {name: easy-falling, from: scenes, where: {difficulty: easy, hazard: falling}, most: 12}
      - {name: difficult-falling, from: scenes, where: {difficulty: difficult, hazard: falling}, most: 12}
      - {name: awesome-falling, from: scenes, where: {difficulty: awesome, hazard: falling}, most: 6}
      - {name: easy-monsters, from: monsters, where: {tier: easy}, most: 18}
      - {name: difficult-monsters, from: monsters, where: {tier: difficult}, most: 12}
      - {name: awesome-monsters, from: monsters, where: {tier: awesome}, most: 6}
      - {name: treasures, most: 36}

  job:
    steps:
      - hired
      - premise
      - jobs
    tables:
      - {name: premises, most: 6}

  going-in:
    steps: [playing]
    tables: []
