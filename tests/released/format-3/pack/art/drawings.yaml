# Drawings of your own. Name one as a scene's prop, a monster's body or a treasure's shape, or `put` it
# on the map or the cover. Each is strokes in a box 100 wide and 100 tall (docs/drawing.md), or an SVG file.
sponge-beast: |
  both bold poly 38,80 34,98 24,98          # legs
  both bold 16,56 5,48 3,34                 # arms
  water puff 18 14,30 86,30 86,82 14,82     # the sponge
  red box 14,16 86,30                       # its scourer
  dots 1.8 22,40 78,44 74,74 24,72
  eyes 7 38,46 58,46
  ink box 34,62 66,74; teeth 6 34,62 66,62
saucer: saucer.svg
