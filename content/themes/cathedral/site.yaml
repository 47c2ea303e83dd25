# A cathedral drowned to the belfry: in by its window, and down through the nave to the crypt.
sheet: 910,700
sway: 5,5
outline: >-
  poly 70,684 70,168 216,168 216,268 360,268 360,236 550,236 550,268 732,268 794,298 826,358 830,684
door: 46,190 68,190
far_end: 872,566 856,590 832,590
party: 26,186
materials:
  hull: masonry
  wall: dark-masonry
  spine: pier
  floor: arcade
  cellar: ossuary
  back: lancets
  roof: 0,1.2 .04,.85 .13,.54 .3,.22 .5,0 .7,.22 .87,.54 .96,.85 1,1.2
  thickness: 6
  rounding: 2
behind: |
  put cloud 320,56
  strew 2 cloud 1 560,36 890,50
  strew 3 gull .9 800,90 900,140
  put gull 630,110 | 270,110 .8
  fill deep poly -20,196 930,196 930,720 -20,720
  either put stump 729,270
  either put spire 729,270
  either put mast 700,214 1 14
  # flying buttresses
  paper 800,290! 850,316 884,372! 884,396! 846,342 810,322! | 830,420! 864,440 884,476! 884,500! 860,464 830,450!
  wall masonry poly 876,360 900,360 906,700 872,700
  put pinnacle 888,362 1.1
  # the nave
  wall slates poly 220,266 220,214 716,214 796,280 740,266
  wall masonry poly 56,700 58,156 228,156 228,258 736,258 802,290 838,356 842,700
  put pinnacle 262,260 | 314,260 | 596,260 | 648,260 | 790,288 .9 12
  # the transept and its rose window
  ink poly 441,70 455,6 469,70
  wall masonry poly 348,260 348,170 455,52 562,170 562,260
  =7 line poly 340,178 455,52 570,178
  put rose 455,166
  put pinnacle 350,178 1.3 | 560,178
  # the belfry and spire
  wall slates poly 92,100 143,24 194,100
  =4 line 143,26 143,2 | 134,10 152,10
  wall masonry poly 66,158 66,98 220,98 220,158
  put pinnacle 70,100 1.1 | 216,100
  put belfry 112,152 | 174,152
  paper box 52,152 234,161
  wall masonry poly 34,700 36,520 46,500 46,380 58,356 58,700
  # the flood
  put flood 230,196 | 566,196 | 680,196 | 794,196 | -58,196
  put rowing-boat 26,194 .85
  strew 3 fish .9 14,240 30,500
  put redfish 820,240 1.2 | 862,286 -.8 | 856,520 .8
  put fish 780,222 -.8 | 290,206 .7
  put bubbles 880,250 | 20,330 | 858,410 | 18,560
  wall earth -20,668! 30,676 80,692 450,694 830,692 880,670 930,660! 930,730! -20,730!
  put weed 16,676 1.3 | 860,682 1 | 904,668 1.2
  either put buoy 850,196
  either put saint 842,200 1 8
front: |
  put gargoyle 856,584 .95 -24
parts:
  stump: |
    paper poly -39,0 -39,-150 -27,-170 -13,-158 -1,-184 15,-162 31,-172 39,-146 39,0
    bricks 6 -38,-140 38,-50; ink -14,-90! -14,-128 0,-152! 14,-128 14,-90!; chalk 0,-134 0,-90 | -14,-120 0,-134 14,-120
  spire: |
    paper poly -34,0 -32,-140 32,-140 34,0; bricks 6 -32,-140 32,-50; ink poly -38,-140 10,-250 38,-140
    chalk 8,-226 -10,-146 | 11,-226 12,-146; paper oval 0,-108 17; line poly 0,-120 0,-108 8,-103
  mast: |
    =5 line 0,0 0,-150; =3.4 line -46,-112 46,-112; red poly 0,-150 34,-141 0,-131
    paper -42,-110! 42,-110! 46,-62! 30,-76! 16,-50! 0,-72! -22,-56! -44,-70!; fine -14,-108 -16,-70 | 16,-108 18,-66
  pinnacle: |
    paper box -6,-20 6,0; ink poly -8,-20 0,-52 8,-20; dots 2.4 0,-52 -5,-31 5,-31; ink -2,-4! 0,-16 2,-4!
  lancet: |
    ink -11,0! -11,-30 0,-48! 11,-30 11,0!; chalk 0,-32 0,0 | -11,-24 0,-34 11,-24
  belfry: |
    ink -21,0! -21,-28 0,-48! 21,-28 21,0!
    paper -14,-8! -9,-16 -7,-28 0,-32 7,-28 9,-16 14,-8!; red oval 0,-6 3
  rose: |
    =3 paper oval 0,0 58; ink oval 0,0 51
    red oval 0,-35 11 | 35,0 | 0,35 | -35,0; water oval 25,-25 11 | 25,25 | -25,25 | -25,-25
    =2 chalk oval 0,-35 12 | 35,0 | 0,35 | -35,0 | 0,0 21
    =2 chalk -21,0 21,0 | 0,-21 0,21 | -15,-15 15,15 | 15,-15 -15,15; red oval 0,0 8
  flood: |
    =2 line 0,-2! 10,2 19,-2! 29,2 38,-2! 48,2 57,-2! 67,2 76,-2! 86,2 95,-2! 105,2 114,-2!
  gargoyle: |
    ink -14,-12! -22,-34! -4,-20! 2,-32! 6,-16!; paper -16,14! -16,-10 0,-19 16,-14 24,-8! 6,-2! 22,8! 8,16
    teeth 4 8,-3 22,-8; dots 2.2 6,-10; line 0,-15 11,-13
  weed: |
    ink tube 6,1 0,0 -5,-18 3,-36 -3,-58 | 5,1 8,0 13,-14 8,-28 14,-42
  buoy: |
    red poly -14,4 -8,-14 8,-14 14,4; line poly -7,-14 0,-44 7,-14; ink -5,-22! 0,-34 5,-22!
  saint: |
    paper -13,4! -9,-24 0,-28 9,-24 13,4!; paper tube 5,4 8,-22 18,-32 20,-48; paper oval 0,-34 7
    =2.4 blood oval 0,-47 9,3; dots 1 -2,-35 3,-35; fine -4,-18 -5,2 | 3,-18 5,2
patterns:
  slates: {ground: ink, size: "12,9", stagger: .5, strokes: "=.8 chalk 0,2 2,7 6,9 10,7 12,2"}
  arcade:
    ground: paper
    size: 14,26
    strokes: =.6 line 3,23 3,10 7,4! 11,10 11,23; =.5 line 0,26 14,26
  pier:
    ground: paper
    size: 100,110
    strokes: =.7 line 44,0 44,110 | 50,0 50,110 | 56,0 56,110; paper box 38,50 62,55; ink poly 39,55 61,55 57,63 43,63
  lancets:
    size: 27,44
    stagger: .5
    whole: yes
    strokes: |
      =.7 water 8.5,36! 8.5,20 13.5,12! 18.5,20 18.5,36!; =.5 line 13.5,21 13.5,36 | 8.5,25 13.5,20 18.5,25
  ossuary:
    ground: paper
    size: 13,12
    stagger: .5
    strokes: |
      =.55 paper 4.4,10.6! 4,8.2! 2.2,5.6 3.6,2 6.5,1.2 9.4,2 10.8,5.6 9,8.2! 8.6,10.6!
      =2.2 line 4.9,5.6 5,5.6 | 8,5.6 8.1,5.6
