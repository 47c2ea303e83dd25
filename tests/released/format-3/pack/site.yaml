# The place that the map is a cross-section of. Only `outline` is needed: delete the rest to start simply.
sheet: 950,690
outline: poly 60,170 890,170 860,560 790,640 160,640 90,560
door: 130,128 130,170          # from outside to the outline
far_end: 700,672 700,640
party: 68,150
materials: {wall: sea, floor: planks, back: crockery, thickness: 12, rounding: 8}
patterns:
  crockery: {size: "46,40", stagger: 0.5, keep: 0.5, strokes: "=.4 line oval 12,12 10 | 12,12 6"}
behind: |
  # The sink, its tap, and what sticks out of the suds.
  put saucer 330,200 1.7 -14
  put sponge-beast 480,166 1.3
  =30 line 800,160 800,60 770,30 690,30 660,60; =22 chalk 800,160 800,60 770,30 690,30 660,60
  water box 649,64 671,170; red box 770,96 830,112
  =3 paper poly 36,156 914,156 882,570 802,662 148,662 68,570
  paper puff 30 190,160 230,128 420,140 600,130 740,136 760,160
  =3 red box 24,150 926,168
  strew 5 bubbles 2 180,60 620,110
