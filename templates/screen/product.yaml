# A Keeper's screen: landscape panels for the rules, the map, the rooms and the people.
landscape: true
layout: fit
piece: panel
steps: [pt-13, pt-12, pt-11-5, pt-11, pt-10-5, pt-10, pt-9-5, pt-9, pt-8, pt-7]
tagged: true
