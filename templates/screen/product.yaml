# A Keeper's screen: landscape panels for the rules, the map, the rooms and the people.
landscape: true
layout: fit
piece: panel
steps: [pt-11, pt-10, pt-9, pt-8, pt-7]
