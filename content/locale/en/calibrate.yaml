# The test sheet that lines up card backs.
edges: {long-edge: long edge, short-edge: short edge}
front:
  heading: This is the front
  text: Print two-sided on {paper}, at actual size, flipping on the {edge}. Use plain paper, in the printer and tray that you use for cards. Then turn the sheet over.
  ruler: If this is not 5 cm (above) and 2 in (below), print again at 100%.
back:
  heading: Hold me up to the light
  text: Keep this side towards you, and these words the right way up. The cross on the front shows through.
  right: Right
  down: Down
  steps:
    - The upright line runs through one of the marks under Right. Read its number.
    - The level line runs through one of the marks under Down. Read its number.
    - A line between two marks is the half between them, such as 1.5. Keep any minus sign.
    - "Type this, with your numbers for the dots:"
  command: delvepress calibrate --backs {flip} --right … --down …
  after: From then on, card backs are moved to meet their fronts. This sheet is never moved, so it will read the same next time. If it does not, the printer wanders, and fold-over backs are the safe way.
