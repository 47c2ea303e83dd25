# A tiled spa on a hillside: in from the upper street, down to the boilers, out by the laundry chute.
sheet: 819,780
sway: 3,3
outline: poly 70,662 70,176 310,176 310,160 510,160 510,176 756,176 756,662
door: 46,252 68,252
far_end: 790,640 776,616 758,610
party: 24,240
materials:
  hull: tiles
  wall: tiles
  spine: main
  floor: chequer
  cellar: hypocaust
  back: wall-tiles
  trim: frieze
  roof: 0,.7 .02,.4 .07,.14 .16,0 .84,0 .93,.14 .98,.4 1,.7
  thickness: 9
  rounding: 2
behind: |
  wall earth poly -20,270 60,270 60,668 840,668 840,800 -20,800
  strew 5 find 1.2 14,300 30,740
  # the dome
  =3 line 410,40 410,22
  put duck 410,25 .8
  fill tiles 318,132! 330,80 370,46 410,38 450,46 490,80 502,132!
  =2.6 line 318,132 330,80 370,46 410,38 450,46 490,80 502,132
  line 410,38 372,70 358,132 | 410,38 448,70 462,132
  paper poly 286,146 410,88 534,146; line poly 318,139 410,98 502,139
  put drop 410,124 1.7
  # the walls, with a column at each corner
  wall tiles poly 58,672 58,166 298,166 298,148 522,148 522,166 768,166 768,672
  paper box 44,158 300,168 | 520,158 784,168 | 284,144 536,153
  put column 778,168 | 778,378
  # the roof
  put shower 62,158
  either put bather 180,158
  either put duck 184,88 2
  either put diver 180,158
  put tub 180,158
  put tap 700,158
  put steam 290,70 .9 | 540,60 .8 | 776,52 1.2
  wall bricks poly 762,158 764,62 790,62 792,158
  ink box 758,54 796,64
  put soap 256,24 | 336,26 .8 | 478,22 | 610,30 .8
  # the boilers
  wall ink poly 40,674 786,674 786,772 40,772
  =9 chalk poly 60,700 770,700
  =5 blood poly 60,700 770,700
  put boiler 170,768 | 410,768 | 650,768
  put valve 290,700 1.2 | 530,700
  put gauge 290,742 | 530,742
  put towel 818,618 .9
  paper box -10,262 58,271
parts:
  duck: |
    red -20,-14! -8,-8 10,-10 16,-2 6,6 -12,4; red oval 10,-16 8; paper poly 16,-19 27,-15 16,-12
    blank oval 11,-18 2; chalk -10,-3 -2,1 5,-3
  column: |
    paper box -10,10 10,200; fine rays 4 -6,14 -6,196 6,14 6,196; paper box -14,0 14,10 | -14,200 14,210
    paper oval -13,9 5 | 13,9; dots 1.4 -13,9 13,9
  shower: |
    =10 line 0,0 0,-100 14,-134 50,-140 70,-124; =5 chalk 0,0 0,-100 14,-134 50,-140 70,-124
    red 54,-108! 62,-126 84,-130 94,-126!
    line rays 6 60,-104 76,-78 94,-120 132,-90
  diver: |
    paper tube 13,9 24,-60 18,-92 4,-112 | 13,9 44,-60 52,-92 64,-112; red oval -2,-116 11,6 | 70,-116
  bather: |
    paper oval 46,-84 15; red 30,-88! 34,-102 54,-104 62,-88!; dots 1.6 40,-84 49,-84; line 40,-76 45,-74 50,-77
    paper tube 10,8 -40,-56 -54,-80 -72,-84; paper oval -76,-90 5,9
  tub: |
    paper puff 14 -84,-54 -70,-70 -30,-68 0,-78 30,-68 74,-72 86,-54
    ink poly -62,-14 -74,0 -56,0 -46,-12 | 62,-14 74,0 56,0 46,-12
    =3.4 paper -90,-54! 90,-54! 78,-22 50,-9 -50,-9 -78,-22; =3 paper box -96,-60 96,-51
    =5 blood -82,-40 82,-40; fine 50,-18 66,-24 72,-32
  tap: |
    water -104,-62! -84,-62! -80,0! -110,0!; fine -98,-54 -100,-10 | -90,-46 -88,-16
    =26 line 20,0 20,-70 4,-92 -70,-92 -92,-80 -94,-62; =19 chalk 20,-2 20,-70 4,-92 -70,-92 -92,-80 -94,-64
    =2.4 paper box -111,-66 -77,-56 | 2,-10 38,0 | -48,-112 -22,-76; ink box -39,-130 -31,-112
    red tube 9,9 -62,-133 -8,-133; red oval -62,-133 7 | -8,-133; paper oval -35,-134 8
    paper puff 10 -132,0 -122,-14 -94,-18 -66,-14 -58,0
  soap: |
    water oval 0,0 9 | 16,10 5; chalk -5,-2 -2,-6
  boiler: |
    paper box -8,-96 8,-76
    paper -84,-80! 84,-80! 98,-52 84,-22! -84,-22! -98,-52; line -60,-80 -60,-22 | 60,-80 60,-22
    dots 1.5 -66,-72 -66,-58 -66,-44 -66,-30 66,-72 66,-58 66,-44 66,-30 -40,-73 -20,-73 0,-73 20,-73 40,-73
    paper box -74,-22 -58,0 | 58,-22 74,0; ink -34,-22! -30,-52 0,-64 30,-52 34,-22!
    =3.4 chalk -44,0! -48,-20! -34,-12! -26,-44! -12,-26! 0,-56! 12,-26! 26,-42! 34,-12! 48,-22! 44,0!
    red -44,0! -48,-20! -34,-12! -26,-44! -12,-26! 0,-56! 12,-26! 26,-42! 34,-12! 48,-22! 44,0!
    blank -16,0! -14,-16! -6,-10! 0,-30! 7,-10! 15,-16! 16,0!
  towel: |
    paper poly -30,50 8,50 4,68 -26,68; fine -28,56 7,56 | -27,62 5,62
patterns:
  tiles: {ground: water, size: "27,27", strokes: "=1.5 line poly 0,9 27,9 27,0 | 0,18 18,18 18,0 | 0,27 27,27 27,9 | 9,0 9,27 | 27,18 18,18 18,27"}
  chequer: {ground: paper, size: "20,10", stagger: .5, strokes: "=.5 water box 0,0 10,10"}
  wall-tiles: {size: "12,12", keep: .6, strokes: "=.3 line poly 0,12 12,12 12,0"}
  frieze: {size: "12,10", strokes: "=.3 ink box 0,-1 6,4 | 6,4 12,9; =.6 line 0,9 12,9"}
  hypocaust: {ground: paper, size: "17,5", strokes: "=.5 line poly 3,0 3,4.4 13,4.4 13,0 3,0"}
