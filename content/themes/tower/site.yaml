# A leaning tower, climbed from the door at its foot to the chimney. Every floor leaks.
sheet: 630,1050
sway: 7,0
outline: poly 56,996 150,296 222,250 276,186 444,204 500,274 578,330 500,996
door: 30,966 54,966
far_end: 536,150 526,206 512,282
party: 60,1040
materials: {hull: masonry, wall: dark-masonry, spine: corbels, floor: small-masonry, back: stones, trim: leaks, thickness: 7, rounding: 3}
behind: |
  fill night poly -10,10 640,10 640,250 -10,330
  either put moon 90,56 .9
  either put moon 230,54 .8 20
  put raincloud 560,52 1.1
  put flier 190,140 1.5 -12 | 28,170 1.2 14 | 600,236 1.3 10
  wall earth poly -20,1008 640,1004 640,1070 -20,1070
  # a turret, the chimney and the walls
  wall masonry poly 62,232 140,242 132,400 96,368 52,340
  either put cone 100,238
  either put observatory 102,238 1 7
  put window 88,340 1.1 7
  wall bricks poly 512,160 556,166 540,290 490,270
  ink poly 506,146 566,154 564,168 504,160
  wall masonry poly 26,1012 38,980 134,290 596,320 518,980 530,1012
  # the hat
  ink 100,282! 190,232 262,148 326,62 400,14 470,22! 424,44 414,90 468,186 534,262 624,326! 600,340 360,300 120,300
  put star 350,110 1.5 | 400,152 1 20 | 304,150 1 -10 | 384,60 .9 | 170,266 .7 | 586,318 .7
  put pendant 470,22
  =2 chalk 204,234 270,156 330,78
  # props and leaks
  paper tube 11,11 604,1012 540,760 | 9,9 580,1012 526,880; line 540,890 574,884
  put ledge 112,450 1 7 | 90,610 1 7 | 66,790 1 7 | 580,480 -1 7 | 556,660 -1 7
  water 586,380! 612,396 624,470 626,1010! 608,1010! 608,480 602,414 584,396!
  fine 614,440 616,560 | 619,600 619,760 | 614,800 614,960
  water 562,560! 586,580 596,660 598,1010! 584,1010! 582,670 576,596 560,576!
  fine 588,640 590,740 | 591,780 591,900
  water 540,730! 562,750 570,820 570,1010! 558,1010! 557,830 552,764 538,744!
  water 116,410! 70,424 34,500 14,640 8,1010! 22,1010! 28,650 48,510 78,442 114,426!
  fine 70,436 42,500 28,590 | 19,680 16,860
  water 92,570! 62,586 44,660 38,800! 48,800! 56,666 70,600 90,584!
  put bucket 44,826 .9
  put spout 114,418 1 7 | 92,577 .9 7 | 586,388 -1 7 | 562,568 -1 7 | 540,737 -.9 7
  put drop 118,318 | 112,340 .8 | 606,356 | 30,360 | 590,366 .7
  fill sea 440,1026 500,1008 640,1002! 640,1060! 470,1060!
  line 640,1002 500,1008 440,1026 470,1060
  put splash 596,1010 1.2 | 14,1010 .7
  put bucket 130,1040 | 200,1044 .8 | 380,1042 1.1
  put find 290,1030 1
parts:
  cone: |
    red -54,-4! -16,-58 6,-134! 22,-58 56,10!; chalk 0,-78 -16,-22
  observatory: |
    paper tube 12,20 -6,-30 -66,-96; ink tube 24,24 -58,-87 -68,-98; red -48,2! -38,-34 0,-50 38,-34 48,2!
    chalk 14,-38 28,-26 34,-6; paper box -52,-2 52,6
  moon: |
    blank oval 0,0 44; paper 8,-36! -24,-22 -30,12 -6,35 26,26! 2,18 -8,-8
    dots 1.6 -17,-5; line -16,13 -10,15 -5,13
  raincloud: |
    ink puff 20 -56,10 -40,-14 -4,-26 34,-16 56,10
    line rays 8 -44,20 -50,52 44,20 38,52
    red poly -26,10 -40,44 -28,42 -38,76 -10,32 -22,34 -12,10
  star: |
    blank poly 0,-12 3.4,-4 12,-3.6 5.4,2 7.6,11 0,6 -7.6,11 -5.4,2 -12,-3.6 -3.4,-4
  pendant: |
    line 0,0 2,16; red poly 2,14 5,22 13,22 7,27 9,35 2,30 -5,35 -3,27 -9,22 -1,22
  window: |
    ink -10,0! -10,-22 0,-34! 10,-22 10,0!; chalk 0,-28 0,0 | -10,-14 10,-14; paper box -14,0 14,5
  ledge: |
    paper poly -14,0 20,0 20,16 -2,16 -6,8 -14,7; hatch 3 -6,8 20,8 20,16 -2,16
  spout: |
    ink poly -14,-10 10,-12 10,12 -14,10; chalk -9,-8 -9,8
  bucket: |
    red poly -12,-22 12,-22 9,0 -9,0; water oval 0,-22 12,3; chalk -10,-14 10,-14
patterns:
  small-masonry: {ground: paper, size: "18,8", stagger: .5, keep: .8, strokes: "=.45 line poly 0,8 18,8 18,0"}
  corbels: {ground: paper, size: "22,40", strokes: "=1 line 0,5 22,5; ink 5,26! 5,15 11,9 17,15 17,26!"}
  leaks:
    size: 43,20
    strokes: |
      ink box 0,-2 6,4; =.7 water 13,-2! 16,2 20,5 24,2 28,-2! | 20,8! 22,13 20,15 18,13
  stones: {size: "40,22", stagger: .5, jitter: 12, keep: .55, strokes: "=.5 line 2,0 14,0 | 0,4 19,4 | 7,8 17,8 | 6,0 6,4 | 12,4 12,8"}
